// The course of a game: a line of its values, over a bar for each move that grows as its grade worsens.
import type { VNode } from 'preact';
import type { ReviewStep } from '../../engine/review';
import { decimal, t } from '../../engine/words';
import './chart.css';

interface ChartProps {
  readonly label: string;
  readonly steps: readonly ReviewStep[];
  readonly current: ReviewStep | undefined;
  onPick(step: ReviewStep): void;
}

/** It stretches to any size, and a click picks the step under it. */
export function Chart({ label, steps, current, onPick }: ChartProps): VNode {
  const values = steps.map(({ value }) => value);
  const [low, high] = [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];
  const y = (value: number): number => (high === low ? 50 : 8 + (84 * (high - value)) / (high - low));
  const points = values.map((value, index) => `${index + 0.5} ${y(value)}`).join('L');
  // A lead is filled from nothing, and a score from the floor.
  const base = low <= 0 && high >= 0 ? y(0) : 100;
  return (
    <div
      class="review-chart"
      role="img"
      aria-label={t`${label}: ${values[0]} at first, ${values[values.length - 1]} at last`}
    >
      <p class="chart-title">
        <span>{label}</span>{' '}
        {current && <strong>{decimal(current.value, Number.isInteger(current.value) ? 0 : 1)}</strong>}
      </p>
      <div class="chart-plot">
        <svg viewBox={`0 0 ${steps.length} 100`} preserveAspectRatio="none">
          <path class="chart-area" d={`M0.5 ${base}L${points}V${base}z`} />
          {base < 100 && <path class="chart-zero" d={`M0 ${base}H${steps.length}`} />}
          <path class="chart-line" d={`M${points}`} />
        </svg>
        {steps.map((step) => (
          <span
            key={step.index}
            class={step === current ? 'chart-step is-current' : 'chart-step'}
            style={{ '--y': y(step.value) / 100 }}
            title={`${step.turn}. ${step.played}`}
            onClick={() => onPick(step)}
          >
            <span class={`grade-bar is-${step.grade}`} />
          </span>
        ))}
      </div>
    </div>
  );
}
