// The course of a game: a line of its values, over a bar for each move that grows as its grade worsens.
import type { VNode } from 'preact';
import type { ReviewStep } from '../../engine/review';
import { decimal, t } from '../../engine/words';
import './chart.css';

export interface ChartProps {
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
        <ChartSteps
          steps={steps}
          current={current}
          heightOf={({ value }) => y(value)}
          hasBar={() => true}
          onPick={onPick}
        />
      </div>
    </div>
  );
}

interface ChartStepsProps extends Omit<ChartProps, 'label'> {
  /** Where the line is after a step, from 0 at the top to 100, if it has got that far. */
  heightOf(step: ReviewStep): number | undefined;
  hasBar(step: ReviewStep): boolean;
}

/** A column of the plot for each step, to click on. The current one has a dot on the line. */
export function ChartSteps({ steps, current, heightOf, hasBar, onPick }: ChartStepsProps): VNode {
  return (
    <>
      {steps.map((step) => {
        const height = heightOf(step);
        return (
          <span
            key={step.index}
            class={step === current ? 'chart-step is-current' : 'chart-step'}
            title={`${step.turn}. ${step.played}`}
            onClick={() => onPick(step)}
          >
            {step === current && height !== undefined && (
              <span class="chart-dot" style={{ '--y': height / 100 }} />
            )}
            {hasBar(step) && <span class={`grade-bar is-${step.grade}`} />}
          </span>
        );
      })}
    </>
  );
}
