// The pool and the score: each in full on a sheet, and as a strip for a puzzle or an ending.
import type { VNode } from 'preact';
import type { CityView } from '../../../engine/simp-city/view/view';
import { decimal, series, t } from '../../../engine/words';
import { Button } from '../../controls/button';
import { Sheet, type OverflowMenu } from '../../game-screen/overflow-menu';
import { TileArt } from '../art/tile-art';
import './ledgers.css';

type Line = CityView['breakdown'][number];
type LinesView = Pick<CityView, 'picture' | 'breakdown'>;
type PoolView = LinesView & Pick<CityView, 'pool'>;

const spoken = ({ breakdown }: LinesView, figureOf: (line: Line) => number): string =>
  series(...breakdown.map((line) => `${line.name} ${figureOf(line)}`));

/** The name of a group that shows the pool. */
export const poolLabel = (view: PoolView): string =>
  t`The remaining buildings: ${spoken(view, ({ code }) => view.pool[code])}`;

/** Each type's picture and one figure, in a row. */
function Strip({ view, figureOf }: { view: LinesView; figureOf(line: Line): number }): VNode {
  return (
    <ul class="strip">
      {view.breakdown.map((line) => (
        <li key={line.code} title={line.name}>
          <TileArt class="thumbnail" code={line.code} city={view.picture} />
          <span class="visually-hidden">{line.name}</span> <strong>{figureOf(line)}</strong>
        </li>
      ))}
    </ul>
  );
}

/** How many of each type are still to be drawn. */
export function Pool({ view }: { view: PoolView }): VNode {
  return (
    <div class="pool" role="group" aria-label={poolLabel(view)} title={t`Still to be drawn`}>
      <span>{t`Left`}</span> <Strip view={view} figureOf={({ code }) => view.pool[code]} />
    </div>
  );
}

/** What each type has scored. */
export function ScoreByBuilding({ view }: { view: LinesView }): VNode {
  return (
    <div role="group" aria-label={t`Score by building`}>
      <Strip view={view} figureOf={({ sum }) => sum} />
    </div>
  );
}

interface SheetProps {
  readonly view: CityView;
  readonly overflow: OverflowMenu;
}

/** The buttons that open the sheets, but for the one that is open. */
export function LedgerButtons({ view, overflow: { sheet, open } }: SheetProps): VNode {
  return (
    <div class="toolbar">
      {!view.isComplete && sheet !== 'pool' && (
        <Button hotkey="3" look="quiet" onPress={() => open('pool')}>
          {t`See remaining buildings`}
        </Button>
      )}
      {sheet !== 'score' && (
        <Button hotkey="4" look="quiet" onPress={() => open('score')}>
          {view.isComplete ? t`See final score` : t`See current score`}
        </Button>
      )}
    </div>
  );
}

/** The pool usually outlasts the game, so each type's share of the draws to come is given too. */
function PoolSheet({ view, overflow }: SheetProps): VNode {
  const { breakdown, pool, copiesOfEach, drawsLeft, picture } = view;
  const total = breakdown.reduce((sum, { code }) => sum + pool[code], 0);
  const hasSpares = drawsLeft < total;
  return (
    <Sheet overflow={overflow} name="pool" label={poolLabel(view)}>
      <h2>{t`Still to be drawn`}</h2>
      <table class="pool-table">
        <thead>
          <tr>
            <td />
            <th scope="col">{t`Left`}</th>
            {hasSpares && <th scope="col">{t`Likely to come`}</th>}
          </tr>
        </thead>
        <tbody>
          {breakdown.map(({ code, name }) => (
            <tr key={code}>
              <th scope="row">
                <TileArt class="thumbnail" code={code} city={picture} /> {name}
              </th>
              <td>{hasSpares ? t`${pool[code]} of ${copiesOfEach}` : pool[code]}</td>
              {hasSpares && <td>{decimal((pool[code] * drawsLeft) / total)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="pool-note">
        {hasSpares
          ? t`Only ${drawsLeft} of these ${total} will be offered.`
          : t`All of these will be offered.`}
      </p>
      <LedgerButtons view={view} overflow={overflow} />
    </Sheet>
  );
}

/** Whichever of the two sheets is open. */
export function LedgerSheet({ view, overflow }: SheetProps): VNode | null {
  const { breakdown, score } = view;
  if (overflow.sheet === 'pool') return <PoolSheet view={view} overflow={overflow} />;
  if (overflow.sheet !== 'score') return null;
  return (
    <Sheet
      overflow={overflow}
      name="score"
      label={t`The score: ${spoken(view, ({ sum }) => sum)}, total ${score}`}
    >
      <h2>{t`The score, building by building`}</h2>
      <ul class="ledger">
        {breakdown.map(({ code, name, terms, sum }) => (
          <li key={code}>
            <b>{name}:</b> <span>{terms.length > 0 && `${terms.join(' + ')} =`}</span> <strong>{sum}</strong>
          </li>
        ))}
        <li>
          <b>{t`Total`}</b> <span /> <strong>{score}</strong>
        </li>
      </ul>
      <LedgerButtons view={view} overflow={overflow} />
    </Sheet>
  );
}
