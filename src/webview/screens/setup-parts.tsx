// The pieces that every game's set-up page has.
import type { ComponentChildren, VNode } from 'preact';
import type { GameTypes } from '../../engine/game';
import { FRIEND } from '../../engine/opponent';
import { t } from '../../engine/words';
import type { RatedLevel, SetupScreen } from '../../extension/protocol';
import { Button } from '../controls/button';
import { Radios } from '../controls/choice';
import { send, sender, type Reply } from '../shell/host';
import { useRemembered } from '../shell/use-remembered';
import { tallyOf } from '../game-screen/verdict';

const FRIEND_CHOICE = { id: FRIEND, name: t`A friend`, description: t`Two people at one keyboard.` };

/** The options being chosen. They start as last time's, and outlast a look at the rules or at another tab. */
export function useOptions<T extends GameTypes>(
  screen: SetupScreen<T>,
): [T['options'], (options: T['options']) => void] {
  return useRemembered(`options ${screen.game}`, JSON.stringify(screen.options), screen.options);
}

/** The levels, each with the player's results against it, or a friend. */
export function OpponentChoice(props: {
  levels: readonly RatedLevel[];
  value: string;
  onChange(opponent: string): void;
}): VNode {
  const options = [...props.levels, FRIEND_CHOICE].map((level) => ({
    value: level.id,
    label: (
      <>
        <strong>{level.name}</strong>{' '}
        <span>
          <span class="soft">{level.description}</span>{' '}
          {'wins' in level && level.wins + level.draws + level.losses > 0 && (
            <span class="tag">{tallyOf(level)}</span>
          )}
        </span>
      </>
    ),
  }));
  return (
    <Radios label={t`Opponent`} isVertical options={options} value={props.value} onChange={props.onChange} />
  );
}

/** Starts a game with the options chosen, or shows its rules. */
export function StartButtons({
  game,
  options,
  reply,
  children,
}: {
  game: string;
  options: object;
  reply?: Reply;
  /** Other ways to start. */
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="row start-buttons">
      <Button
        hotkey="Enter"
        look="primary"
        isHome
        onPress={() => send({ type: 'start', game, options }, reply)}
      >
        {t`Start game`}
      </Button>
      <Button hotkey="?" look="quiet" onPress={sender({ type: 'help' })}>
        {t`Rules`}
      </Button>
      {children}
    </div>
  );
}
