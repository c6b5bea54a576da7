// The two ledgers of a city, the pool and the score: each at a glance, and in full on a sheet.
import type { VNode } from 'preact';
import type { CityView } from '../../../engine/simp-city/view/view';
import { t } from '../../../engine/words';
import { Button } from '../../controls/button';
import { Sheet, type OverflowMenu } from '../../game-screen/overflow-menu';
import { focusHome } from '../../shell/focus';
import { TileArt } from '../art/tile-art';
import './ledgers.css';

type Line = CityView['breakdown'][number];
type LinesView = Pick<CityView, 'picture' | 'breakdown'>;
type PoolView = LinesView & Pick<CityView, 'pool'>;

const spoken = ({ breakdown }: LinesView, figureOf: (line: Line) => number): string =>
  breakdown.map((line) => `${line.name} ${figureOf(line)}`).join(', ');
const poolLabel = (view: PoolView): string =>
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

/** How many of each type are still to be drawn. A screen reader needs it only once, and the sheet has it too. */
export function Pool({ view, isRepeated }: { view: PoolView; isRepeated?: boolean }): VNode {
  return (
    <div
      class="pool"
      role="group"
      aria-label={poolLabel(view)}
      aria-hidden={isRepeated}
      title={t`Still to be drawn`}
    >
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

/** How far each type has come, and its points so far. */
export function Progress({ view }: { view: LinesView }): VNode {
  return (
    <ul class="ledger" aria-label={t`Progress`}>
      {view.breakdown.map(({ code, name, shortRule, sum }) => (
        <li key={code}>
          <b>{name}</b> <span>{shortRule}</span> <strong>{sum}</strong>
        </li>
      ))}
    </ul>
  );
}

/** The buttons that open and close the sheets. */
export function LedgerButtons({ isOver, overflow }: { isOver: boolean; overflow: OverflowMenu }): VNode {
  const toggle = (sheet: string) => (): void =>
    overflow.sheet === sheet ? focusHome() : overflow.open(sheet);
  return (
    <div class="toolbar">
      {!isOver && (
        <Button hotkey="3" look="quiet" onPress={toggle('pool')}>
          {t`See remaining buildings`}
        </Button>
      )}
      <Button hotkey="4" look="quiet" onPress={toggle('score')}>
        {isOver ? t`See final score` : t`See current score`}
      </Button>
    </div>
  );
}

/** Whichever of the two sheets is open. */
export function LedgerSheet({ view, overflow }: { view: CityView; overflow: OverflowMenu }): VNode | null {
  const { breakdown, pool, copiesOfEach, score } = view;
  if (overflow.sheet === 'pool')
    return (
      <Sheet key="pool" overflow={overflow} name="pool" label={poolLabel(view)}>
        <h2>{t`Still to be drawn`}</h2>
        <ul class="ledger">
          {breakdown.map(({ code, name }) => (
            <li key={code}>
              <b>{name}</b> <progress aria-hidden="true" value={pool[code] / copiesOfEach} />{' '}
              <strong>{t`${pool[code]} of ${copiesOfEach}`}</strong>
            </li>
          ))}
        </ul>
      </Sheet>
    );
  if (overflow.sheet !== 'score') return null;
  return (
    <Sheet
      key="score"
      overflow={overflow}
      name="score"
      label={t`The score: ${spoken(view, ({ sum }) => sum)}, total ${score}`}
    >
      <h2>{t`The score, building by building`}</h2>
      <ul class="ledger has-terms">
        {breakdown.map(({ code, name, terms, sum }) => (
          <li key={code}>
            <b>{name}:</b> <span>{terms.length > 0 && `${terms.join(' + ')} =`}</span> <strong>{sum}</strong>
          </li>
        ))}
        <li>
          <b>{t`Total`}</b> <span /> <strong>{score}</strong>
        </li>
      </ul>
    </Sheet>
  );
}
