// The battle and its end: both grids, each over its list of ships.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { BattleshipTypes } from '../../engine/battleship/game';
import type { SideView } from '../../engine/battleship/view';
import { formatSquare } from '../../engine/grid';
import { counted } from '../../engine/words';
import type { TableScreen } from '../../extension/protocol';
import { useCursor } from '../controls/board';
import { Field } from '../controls/field';
import { followTyping } from '../controls/typed-square';
import { Page } from '../screens/page';
import { Hint, playMove, TableTitle, Thinking, Toolbar, Verdict } from '../screens/table-parts';
import { Sea } from './sea';
import { ShipIcon } from './ship-art';

type Props = { readonly screen: TableScreen<BattleshipTypes> };

/** The enemy's grid comes first, as that is where the play is. */
export function Battle({ screen }: Props): VNode {
  const { view, outcome, advice, level } = screen;
  const seat = outcome ? 0 : (view.seat ?? 0);
  const [own, enemy] = [view.sides[seat], view.sides[1 - seat]];
  const aim = useCursor(enemy.shots.at(-1)?.square ?? 0);
  const ownCursor = useCursor(0);
  const isPrivate = level !== null || !outcome;
  const [enemyName, ownName] = isPrivate
    ? ['Enemy waters', 'Your fleet']
    : [enemy, own].map(({ owner }) => `${owner}’s fleet`);
  useLayoutEffect(() => void (advice && aim.moveTo(advice.best)), [advice?.best]);

  const progress = outcome
    ? 'Game over'
    : `${level ? 'Turn' : `${own.owner}, turn`} ${enemy.shots.length + 1}`;
  return (
    <Page
      scene={`${screen.id} ${view.phase}`}
      class={outcome ? 'battle is-over' : 'battle'}
      corner={null}
      title={
        <TableTitle screen={screen} title="Battleship">
          {progress}
        </TableTitle>
      }
    >
      <Waters name={enemyName} side={enemy}>
        <Sea
          name={enemyName}
          class={outcome ? '' : 'is-target'}
          size={view}
          side={enemy}
          cursor={aim}
          isHome
          advice={advice}
          onPlay={(square) => playMove(`fire ${formatSquare(view, square)}`)}
        />
      </Waters>
      <Waters name={ownName} side={own}>
        <Sea name={ownName} class={level ? 'is-under-fire' : ''} size={view} side={own} cursor={ownCursor} />
      </Waters>
      <div class="stack battle-orders">
        {outcome ? (
          <Result screen={screen} />
        ) : (
          <Field
            label="Fire where?"
            action="Fire"
            placeholder="A square, such as J10"
            takesLetters
            resetKey={enemy.shots.length}
            intentFor={(text) => ({ type: 'move', text: `fire ${text}` })}
            onText={followTyping(view, aim)}
          />
        )}
        <Hint>
          {advice && (
            <>
              <strong>Fire at {formatSquare(view, advice.best)}:</strong> about{' '}
              {Math.round(100 * advice.chances[advice.best])}% to hit. Each square shows its estimated chance.
            </>
          )}
        </Hint>
        <Thinking screen={screen} />
      </div>
      <Toolbar screen={screen} />
    </Page>
  );
}

function Waters({
  name,
  side,
  children,
}: {
  name: string;
  side: SideView;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="waters">
      <h2>
        {name} <span class="soft">· {side.ships.filter(({ isSunk }) => !isSunk).length} afloat</span>
      </h2>
      {children}
      <ul class="fleet-list" aria-label={`Ships in ${name}`}>
        {side.ships.map((ship, index) => (
          <li key={index} class={ship.isSunk ? 'is-sunk' : ''}>
            <ShipIcon ship={ship} />
            {ship.isSunk ? (
              <s>
                {ship.name}
                <span class="unseen">, sunk</span>
              </s>
            ) : (
              ship.name
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Result({ screen }: Props): VNode {
  const { view, outcome, review, level } = screen;
  const winner = outcome?.kind === 'win' ? outcome.winner : 0;

  return (
    <Verdict
      screen={screen}
      title={level ? ['You win', 'The computer wins'][winner] : `${view.sides[winner].owner} wins`}
    >
      <table class="gunnery">
        <thead>
          <tr>
            <td />
            <th scope="col">Shots</th>
            <th scope="col">Accuracy</th>
            <th scope="col">Best needs</th>
          </tr>
        </thead>
        <tbody>
          {view.sides.map(({ owner }, seat) => {
            const { shots } = view.sides[1 - seat];
            return (
              <tr key={owner}>
                <th scope="row">{owner}</th>
                <td>{shots.length}</td>
                <td>{Math.round((100 * shots.filter(({ isHit }) => isHit).length) / shots.length)}%</td>
                <td>{review ? `≈${Math.round(review.meanShots[1 - seat])} shots` : '…'}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {review && (
        <p class="soft gunnery-note">
          Best’s mean over {counted(review.games, 'game')} against the same fleet.
        </p>
      )}
    </Verdict>
  );
}
