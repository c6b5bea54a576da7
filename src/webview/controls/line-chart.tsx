// A small line chart of scores.
import type { VNode } from 'preact';
import './line-chart.css';

interface LineChartProps {
  /** Says in words what the chart shows. */
  readonly label: string;
  readonly values: readonly number[];
}

const percent = (fraction: number): string => `${100 * fraction}%`;

/** Positions are percentages, so that it stretches while its dots and text keep their size. */
export function LineChart({ label, values }: LineChartProps): VNode {
  const [low, high] = [Math.floor(Math.min(...values)) - 1, Math.ceil(Math.max(...values)) + 1];
  const x = (index: number): string => percent((index + 0.5) / values.length);
  const y = (index: number): string => percent((high - values[index]) / (high - low));
  return (
    <div class="chart" role="img" aria-label={label}>
      <div class="chart-axis">
        <span>{high}</span>
        <span>{low}</span>
      </div>
      <svg>
        {values.slice(1).map((_, index) => (
          <line key={index} x1={x(index)} y1={y(index)} x2={x(index + 1)} y2={y(index + 1)} />
        ))}
        {values.map((_, index) => (
          <circle key={index} cx={x(index)} cy={y(index)} r={values.length > 40 ? 1.5 : 3} />
        ))}
      </svg>
    </div>
  );
}
