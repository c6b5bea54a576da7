// The game menu's buttons: those that stay in view where there is room, and those that fold away.
import type { VNode } from 'preact';
import { t } from '../../engine/words';
import type { Intent, GameScreen } from '../../extension/protocol';
import { Button } from '../controls/button';
import type { GameUi } from '../game-ui';
import { focusHome } from '../shell/focus';
import { send } from '../shell/host';
import { IS_MAC } from '../shell/platform';

export const CHORD = IS_MAC ? 'Cmd' : 'Ctrl';

export const UNDO_KEYS: GameUi['keys'] = [
  [`${CHORD}+Z`, t`Undo`],
  [IS_MAC ? 'Cmd+Shift+Z' : 'Ctrl+Y Ctrl+Shift+Z', t`Redo`],
];

const WAYS_BACK: Readonly<Record<string, string>> = { menu: t`Menu`, history: t`Back to History` };

export interface ToolbarOptions {
  readonly hasUndo?: boolean;
  readonly hasHint?: boolean;
  readonly saveKey?: string;
  /** Set while Escape does something else, such as putting a ship back. */
  readonly isEscapeTaken?: boolean;
}

type Props = ToolbarOptions & { readonly screen: GameScreen };

/** Each button returns the keyboard to the board, which also closes the overflow menu. */
const sender = (intent: Intent) => (): void => {
  focusHome();
  send(intent);
};

/** Hint, Undo, Rules and Menu. */
export function MainButtons({ screen, hasUndo, hasHint = true, isEscapeTaken }: Props): VNode {
  const isOver = screen.outcome !== null;
  return (
    <>
      {hasHint && !isOver && (
        <Button hotkey="T" look="quiet" onPress={sender({ type: 'hint' })}>
          {t`Hint`}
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
          {t`Undo`}
        </Button>
      )}
      <Button hotkey="?" look="quiet" onPress={sender({ type: 'help' })}>
        {t`Rules`}
      </Button>
      <Button
        hotkey={isEscapeTaken ? undefined : 'Escape'}
        icon={isEscapeTaken ? 'menu' : undefined}
        look="quiet"
        title={isOver ? undefined : t`keeps the game`}
        onPress={sender({ type: 'back' })}
      >
        {WAYS_BACK[screen.wayBack] ?? t`Back`}{' '}
        {!isOver && <span class="way-out-note">{t`keeps the game`}</span>}
      </Button>
    </>
  );
}

/** Redo, Save and Exit. */
export function OtherButtons({ screen, hasUndo, saveKey }: Props): VNode {
  const isOver = screen.outcome !== null;
  const exitNote = screen.mode.keptBy === 'player' ? t`keeps the game` : t`ends the game`;
  return (
    <>
      {hasUndo && screen.canRedo && (
        <Button icon="redo" look="quiet" title={`${CHORD}+Shift+Z`} onPress={sender({ type: 'redo' })}>
          {t`Redo`}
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
          {t`Save game`}
        </Button>
      )}
      <Button
        hotkey="0"
        look="quiet"
        title={isOver ? undefined : exitNote}
        onPress={sender({ type: 'exit' })}
      >
        {t`Exit to main menu`} {!isOver && <span class="way-out-note">{exitNote}</span>}
      </Button>
    </>
  );
}
