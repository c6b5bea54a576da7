// The game menu: hint, undo, save, rules, and the two ways out.
import type { VNode } from 'preact';
import type { Intent, GameScreen } from '../../extension/protocol';
import { Button } from '../controls/button';
import type { GameUi } from '../game-ui';
import { focusHome } from '../shell/focus';
import { send } from '../shell/host';
import { IS_MAC } from '../shell/platform';
import type { OverflowMenu } from './overflow-menu';

export const CHORD = IS_MAC ? 'Cmd' : 'Ctrl';

export const UNDO_KEYS: GameUi['keys'] = [
  [`${CHORD}+Z`, 'Undo'],
  [IS_MAC ? 'Cmd+Shift+Z' : 'Ctrl+Y Ctrl+Shift+Z', 'Redo'],
];

const WAYS_BACK: Readonly<Record<string, string>> = { menu: 'Menu', history: 'Back to History' };

export interface ToolbarOptions {
  readonly hasUndo?: boolean;
  readonly hasHint?: boolean;
  readonly saveKey?: string;
  /** Set while Escape does something else, such as putting a ship back. */
  readonly isEscapeTaken?: boolean;
}

/** Each button returns the keyboard to the board, which also closes the overflow menu. */
export function Toolbar(props: ToolbarOptions & { screen: GameScreen; overflow: OverflowMenu }): VNode {
  const { screen, overflow, hasUndo, hasHint = true, saveKey, isEscapeTaken } = props;
  const isOver = screen.outcome !== null;
  const wayOut = screen.past?.from ?? { name: 'menu' };
  const sender = (intent: Intent) => (): void => {
    focusHome();
    send(intent);
  };
  return (
    <div class="toolbar" role="group" aria-label="Game menu">
      {hasHint && !isOver && (
        <Button hotkey="T" look="quiet" onPress={sender({ type: 'hint' })}>
          Hint
        </Button>
      )}
      {hasUndo && !screen.past && (
        <Button
          icon="undo"
          look="quiet"
          title={`${CHORD}+Z`}
          isDisabled={!screen.canUndo}
          onPress={sender({ type: 'undo' })}
        >
          Undo
        </Button>
      )}
      {hasUndo && screen.canRedo && (
        <Button icon="redo" look="quiet" title={`${CHORD}+Shift+Z`} onPress={sender({ type: 'redo' })}>
          Redo
        </Button>
      )}
      {!isOver && (
        <Button
          hotkey={saveKey}
          icon={saveKey ? undefined : 'save'}
          look="quiet"
          title={`${CHORD}+S`}
          onPress={sender({ type: 'save' })}
        >
          Save game
        </Button>
      )}
      <Button hotkey="?" look="quiet" onPress={sender({ type: 'help' })}>
        Rules
      </Button>
      <Button
        hotkey={overflow.isOpen || isEscapeTaken ? undefined : 'Escape'}
        icon={overflow.isOpen || isEscapeTaken ? 'menu' : undefined}
        look="quiet"
        class="way-out"
        onPress={sender({ type: 'go', to: wayOut })}
      >
        {WAYS_BACK[wayOut.name] ?? 'Back'} {!isOver && <span class="aside">keeps the game</span>}
      </Button>
      <Button hotkey="0" look="quiet" class="way-out" onPress={sender({ type: 'exit' })}>
        Exit to main menu {!isOver && <span class="aside">ends the game</span>}
      </Button>
    </div>
  );
}
