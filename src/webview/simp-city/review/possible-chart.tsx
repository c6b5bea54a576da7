// The chart of what was still possible: it steps down from the best city to the score.
import type { VNode } from 'preact';
import { series, t } from '../../../engine/words';
import { ChartSteps, type ChartProps } from '../../review/chart';
import { hasBetter } from '../../review/steps';

interface PossibleChartProps extends Omit<ChartProps, 'label'> {
  /** Before each move and after the last, as far as is known yet. */
  readonly possible: readonly number[];
  readonly score: number;
}

/** A fall of a point or two would fill the chart if nothing more was lost. */
const LEAST_RANGE = 6;

/** Its scale is set by its two ends, so the line only grows as results come. */
export function PossibleChart({ possible, score, steps, current, onPick }: PossibleChartProps): VNode {
  const best = possible.at(0) ?? score;
  const y = (value: number): number => 20 + (74 * (best - value)) / Math.max(LEAST_RANGE, best - score);
  const isComplete = possible.length > steps.length;
  const drops = possible.slice(1).map((value, turn) => `H${turn + 0.5}V${y(value)}`);
  const line = `M0 ${y(best)}${drops.join('')}H${drops.length}`;
  const [from, to] = current ? possible.slice(current.index, current.index + 2) : [possible.at(0), score];
  const levels = possible.flatMap((value, at) => (value === possible[at - 1] ? [] : { value, at }));
  // A fall on turn 1 leaves no room for the first figure, which the title has too.
  const labelled = levels.at(1)?.at === 1 ? levels.slice(1) : levels;
  return (
    <div
      class="review-chart possible-chart"
      role="img"
      aria-label={t`Still possible: ${series(...levels.map(({ value }) => value))}`}
      aria-busy={!isComplete}
      style={{ '--turns': steps.length, '--digits': String(best).length }}
    >
      <p class="chart-title">
        <span>{t`Still possible`}</span>{' '}
        {from !== undefined && to !== undefined && <strong>{from === to ? to : `${from} → ${to}`}</strong>}
      </p>
      <div class="chart-plot">
        <svg viewBox={`0 0 ${steps.length} 100`} preserveAspectRatio="none">
          <path class="chart-area" d={`${line}V100H0z`} />
          <path class="chart-line" d={line} />
        </svg>
        {labelled.map(({ value, at }) => (
          <span
            key={at}
            class="chart-level"
            data-figure={value}
            style={{ '--x': at - 0.5, '--y': y(value) / 100 }}
          />
        ))}
        <ChartSteps
          steps={steps}
          current={current}
          heightOf={({ turn }) => (turn < possible.length ? y(possible[turn]) : undefined)}
          hasBar={hasBetter}
          onPick={onPick}
        />
      </div>
    </div>
  );
}
