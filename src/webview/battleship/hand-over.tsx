// The screen between two people's turns. Its view is an onlooker's, so it has no secret to show.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatAction } from '../../engine/battleship/actions';
import type { BattleshipTypes } from '../../engine/battleship/game';
import { t } from '../../engine/words';
import type { GameScreen } from '../../extension/protocol';
import { useCursor } from '../controls/board';
import { Button } from '../controls/button';
import { deafen, ignoreRepeat } from '../input/guard';
import { send } from '../shell/host';
import { Messages } from '../game-screen/messages';
import { useOverflowMenu } from '../game-screen/overflow-menu';
import { GameLayout } from '../game-screen/game-layout';
import { playMove } from '../game-screen/play-move';
import { Sea } from './sea';

/** Long enough that the last player's double press, or extra click, cannot show the next one's fleet. */
const DEAF_MS = 800;

/** The next player's double press would fire a shot. */
const takeSeat = (): void => send({ type: 'takeSeat' }, { accepted: ignoreRepeat });

/** Shows where the last shot fell, and waits for the next player. */
export function HandOver({ screen }: { screen: GameScreen<BattleshipTypes> }): VNode {
  const { view } = screen;
  const next = view.sides[view.toMove];
  const cursor = useCursor(0);
  useLayoutEffect(() => deafen(DEAF_MS), []);
  return (
    <GameLayout
      screen={screen}
      scene={`${screen.id} hand-over`}
      class="battleship"
      title={t`Battleship`}
      progress={t`Hand over`}
      size={view}
      board={<Sea name={t`${next.owner}’s waters`} size={view} side={next} cursor={cursor} />}
      overflow={useOverflowMenu(true)}
      toolbar={{ hasHint: false }}
    >
      <section class="card is-highlighted verdict">
        <h2>{t`${next.owner}’s turn`}</h2>
        <p>{t`Pass the keyboard. ${view.sides[1 - view.toMove].owner}, look away.`}</p>
        <Button hotkey="Enter" look="primary" class="take-seat" isHome onPress={takeSeat}>
          {t`I am ${next.owner}: show my fleet`}
        </Button>
      </section>
      {/* A square typed here is refused as a whole, so that its digits and its Enter press no button. */}
      <Messages
        square={{
          label: t`Square`,
          size: view,
          cursor,
          onSubmit: (square) => playMove(formatAction(view, { kind: 'fire', square })),
        }}
      />
    </GameLayout>
  );
}
