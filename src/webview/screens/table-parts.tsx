// The pieces that every game's table has.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Intent, RatedLevel, TableScreen } from '../../extension/protocol';
import { Button } from '../controls/button';
import { Icon } from '../controls/icon';
import type { GameUi } from '../game-ui';
import { focusHome } from '../shell/focus';
import { send } from '../shell/host';

export const CHORD = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl';

const NOTICEABLE_MS = 300;

export const UNDO_KEYS: GameUi['keys'] = [
  [`${CHORD}+Z`, 'Undo'],
  [`${CHORD}+Shift+Z`, 'Redo'],
];

/** A button's handler that sends an intent. */
export const sender = (intent: Intent) => (): void => send(intent);

/** Plays a move, and returns the keyboard to the board. */
export function playMove(text: string): void {
  send({ type: 'move', text }, { accepted: focusHome });
}

/** The heading of a table, such as "Simp City · Turn 7 of 16". */
export function TableTitle({
  screen,
  title,
  children,
}: {
  screen: TableScreen;
  title: string;
  children: ComponentChildren;
}): VNode {
  return (
    <>
      {title} <small>· {children}</small>
      {screen.origin.kind === 'daily' && <span class="tag">Daily {screen.origin.date}</span>}
      {screen.practice && (
        <span class="tag" title={`Not counted, because ${screen.practice}.`}>
          Practice
        </span>
      )}
    </>
  );
}

interface ToolbarProps {
  readonly screen: TableScreen;
  readonly hasUndo?: boolean;
  readonly hasHint?: boolean;
  readonly saveKey?: string;
}

/** The game menu. */
export function Toolbar({ screen, hasUndo, hasHint = true, saveKey }: ToolbarProps): VNode {
  const isOver = screen.outcome !== null;
  const toBoard = (intent: Intent) => (): void => send(intent, { accepted: focusHome });
  return (
    <div class="toolbar" role="group" aria-label="Game menu">
      {hasHint && !isOver && (
        <Button hotkey="T" look="quiet" onPress={toBoard({ type: 'hint' })}>
          Hint
        </Button>
      )}
      {hasUndo && (
        <Button
          icon="undo"
          look="quiet"
          title={`${CHORD}+Z`}
          isDisabled={!screen.canUndo}
          onPress={toBoard({ type: 'undo' })}
        >
          Undo
        </Button>
      )}
      {hasUndo && !isOver && (
        <Button
          icon="redo"
          look="quiet"
          title={`${CHORD}+Shift+Z`}
          isDisabled={!screen.canRedo}
          onPress={toBoard({ type: 'redo' })}
        >
          Redo
        </Button>
      )}
      {!isOver && (
        <Button
          hotkey={saveKey}
          icon="save"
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
        hotkey="Escape"
        look="quiet"
        title="Keeps the game"
        onPress={sender({ type: 'go', to: { name: 'menu' } })}
      >
        Menu
      </Button>
      <Button hotkey="0" look="quiet" title="Ends the game" onPress={sender({ type: 'exit' })}>
        Exit to main menu
      </Button>
    </div>
  );
}

/** Says that the computer is at work and offers to stop it, or to set it going again. */
export function Thinking({ screen: { thinking, isComputersTurn } }: { screen: TableScreen }): VNode | null {
  const [isSlow, setSlow] = useState(false);
  // Most thinking is over in a blink, and should not make the panel jump.
  useEffect(() => {
    setSlow(false);
    const timer = thinking ? setTimeout(() => setSlow(true), NOTICEABLE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [thinking]);
  if (thinking ? !isSlow : !isComputersTurn) return null;
  const activity = { move: 'The computer is thinking…', advice: 'Working it out…', review: 'Reviewing…' };
  return (
    <div class="card spread">
      <span role="status">{thinking ? activity[thinking] : 'The computer has stopped thinking.'}</span>
      <Button hotkey="X" onPress={sender({ type: thinking ? 'stopThinking' : 'resumeThinking' })}>
        {thinking ? 'Cancel' : 'Resume'}
      </Button>
    </div>
  );
}

/** The place for a hint. It is always in the page, so that a screen reader announces what arrives in it. */
export function Hint({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="hint" role="status">
      {children && (
        <p class="card is-highlighted">
          <Icon name="hint" /> {children}
        </p>
      )}
    </div>
  );
}

/** "3 won, 1 drawn, 2 lost". */
export function tallyOf({ wins, draws, losses }: RatedLevel): string {
  return `${wins} won, ${draws > 0 ? `${draws} drawn, ` : ''}${losses} lost`;
}

/** The end of a game with two sides: who won, how it counts, and what to do next. */
export function Verdict({
  screen,
  title,
  children,
}: {
  screen: TableScreen;
  title: ComponentChildren;
  children?: ComponentChildren;
}): VNode {
  const level = screen.levels.find(({ id }) => id === screen.level);
  return (
    <section class="card is-highlighted stack verdict">
      <h2>{title}</h2>
      {level && (
        <p class="soft">
          {screen.practice
            ? `Practice: not counted, because ${screen.practice}.`
            : `Against ${level.name}: ${tallyOf(level)}.`}
        </p>
      )}
      {children}
      <div class="row">
        <Button hotkey="N" look="primary" onPress={sender({ type: 'rematch' })}>
          Rematch
        </Button>
        <Button hotkey="O" onPress={sender({ type: 'go', to: { name: 'setup', game: screen.game } })}>
          Change options
        </Button>
      </div>
    </section>
  );
}
