// A small line chart of scores.
import type { VNode } from 'preact';
import './line-chart.css';

interface LineChartProps {
  /** Says in words what the chart shows. */
  readonly label: string;
  readonly values: readonly number[];
  /** How many values there will be, if more are to come. */
  readonly length?: number;
  readonly current?: number;
  /** Indexes to flag. */
  readonly marked?: readonly number[];
  onPick?(index: number): void;
}

const percent = (fraction: number): string => `${100 * fraction}%`;

/** Positions are percentages, so that it stretches while its dots and text keep their size. */
export function LineChart({
  label,
  values,
  length = values.length,
  current,
  marked = [],
  onPick,
}: LineChartProps): VNode {
  const [low, high] = [Math.floor(Math.min(...values)) - 1, Math.ceil(Math.max(...values)) + 1];
  const x = (index: number): string => percent((index + 0.5) / length);
  const y = (index: number): string => percent((high - values[index]) / (high - low));
  return (
    <div class="chart" role="img" aria-label={label}>
      <div class="chart-axis">
        <span>{high}</span>
        <span>{low}</span>
      </div>
      <svg>
        {current !== undefined && (
          <rect
            class="chart-current"
            x={percent(current / length)}
            width={percent(1 / length)}
            height="100%"
          />
        )}
        {values.slice(1).map((_, index) => (
          <line key={index} x1={x(index)} y1={y(index)} x2={x(index + 1)} y2={y(index + 1)} />
        ))}
        {values.map((_, index) => (
          <g key={index} onClick={() => onPick?.(index)}>
            <circle
              class={marked.includes(index) ? 'is-marked' : ''}
              cx={x(index)}
              cy={y(index)}
              r={marked.includes(index) ? 5.5 : length > 40 ? 1.5 : 3}
            />
            {onPick && (
              <rect
                class="chart-target"
                x={percent(index / length)}
                width={percent(1 / length)}
                height="100%"
              />
            )}
          </g>
        ))}
      </svg>
    </div>
  );
}
