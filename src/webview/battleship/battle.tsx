// The battle and its end: the enemy's grid, beside the player's own and the ships afloat.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatAction } from '../../engine/battleship/actions';
import type { BattleshipTypes } from '../../engine/battleship/game';
import type { SideView } from '../../engine/battleship/view';
import { formatSquare, type Square } from '../../engine/grid';
import { t } from '../../engine/words';
import type { GameScreen } from '../../extension/protocol';
import { useCursor } from '../controls/board';
import { Messages } from '../game-screen/messages';
import { useOverflowMenu } from '../game-screen/overflow-menu';
import { GameLayout } from '../game-screen/game-layout';
import { playMove } from '../game-screen/play-move';
import { Ending } from './ending';
import { Sea } from './sea';
import { ShipIcon } from './ship-art';

type Props = { readonly screen: GameScreen<BattleshipTypes> };

/** The enemy's grid is the board, as that is where the play is. */
export function Battle({ screen }: Props): VNode {
  const { view, outcome, advice, level } = screen;
  const isPrivate = level !== null || !outcome;
  // Two friends see the end from the winner's seat, so the board is still the one that was just fired at.
  const seat = !outcome ? (view.seat ?? 0) : !isPrivate && outcome.kind === 'win' ? outcome.winner : 0;
  const [own, enemy] = [view.sides[seat], view.sides[1 - seat]];
  const aim = useCursor(enemy.shots.at(-1)?.square ?? 0);
  const ownCursor = useCursor(0);
  const turn = enemy.shots.length + 1;
  const [enemyName, ownName] = isPrivate
    ? [t`Enemy waters`, t`Your fleet`]
    : [enemy, own].map(({ owner }) => t`${owner}’s fleet`);
  const fire = (square: Square | string): void => playMove(formatAction(view, { kind: 'fire', square }));
  useLayoutEffect(() => void (advice && aim.moveTo(advice.best)), [advice?.best, screen.hintsAsked]);

  return (
    <GameLayout
      screen={screen}
      scene={`${screen.id} ${view.phase}`}
      class="battleship"
      title={t`Battleship`}
      progress={outcome ? t`Game over` : level ? t`Turn ${turn}` : t`${own.owner}, turn ${turn}`}
      size={view}
      board={
        <>
          {!isPrivate && <p class="sea-caption">{enemyName}</p>}
          <Sea
            name={enemyName}
            class={outcome ? '' : 'is-target'}
            size={view}
            side={enemy}
            cursor={aim}
            isHome
            advice={advice}
            onPlay={fire}
          />
        </>
      }
      overflow={useOverflowMenu(true)}
    >
      {outcome && <Ending screen={screen} />}
      <div class="fleets">
        <div class="own-sea">
          <Sea
            name={ownName}
            class={level ? 'is-thumbnail is-under-fire' : 'is-thumbnail'}
            size={view}
            side={own}
            cursor={ownCursor}
          />
        </div>
        <FleetList name={enemyName} side={enemy} />
        <FleetList name={ownName} side={own} />
      </div>
      <Messages
        square={!outcome && { label: t`Fire where?`, size: view, cursor: aim, onSubmit: fire }}
        computer={!outcome && screen}
        hint={
          advice && (
            <>
              <strong>{t`Fire at ${formatSquare(view, advice.best)}: about ${Math.round(100 * advice.chances[advice.best])}% to hit.`}</strong>{' '}
              {advice.reason}
            </>
          )
        }
      />
    </GameLayout>
  );
}

function FleetList({ name, side }: { name: string; side: SideView }): VNode {
  return (
    <section class="fleet">
      <h2>
        {name} <span class="soft">{t`${side.ships.filter(({ isSunk }) => !isSunk).length} afloat`}</span>
      </h2>
      <ul class="fleet-list" aria-label={t`Ships in ${name}`}>
        {side.ships.map((ship, index) => (
          <li key={index} class={ship.isSunk ? 'is-sunk' : ''} title={ship.name}>
            <ShipIcon ship={ship} />
            <span class="visually-hidden">{ship.isSunk ? t`${ship.name}, sunk` : ship.name}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
