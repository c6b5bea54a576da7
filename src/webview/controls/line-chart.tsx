// A small line chart of scores.
import type { VNode } from 'preact';
import { decimal } from '../../engine/words';
import './line-chart.css';

interface LineChartProps {
  /** Says in words what the chart shows. */
  readonly label: string;
  readonly values: readonly number[];
  /** A level to compare with, drawn as a dashed line. */
  readonly baseline?: { readonly value: number; readonly name: string };
}

/** The room above and below the values, as a share of their range. It keeps the axis's labels off the baseline. */
const MARGIN = 0.2;

const percent = (fraction: number): string => `${100 * fraction}%`;

/** Positions are percentages, so that it stretches while its dots and text keep their size. */
export function LineChart({ label, values, baseline }: LineChartProps): VNode {
  const shown = baseline ? [...values, baseline.value] : values;
  const [least, most] = [Math.floor(Math.min(...shown)), Math.ceil(Math.max(...shown))];
  const margin = Math.max(1, Math.ceil(MARGIN * (most - least)));
  const [low, high] = [least - margin, most + margin];
  const heightOf = (value: number): string => percent((high - value) / (high - low));
  const x = (index: number): string => percent((index + 0.5) / values.length);
  const y = (index: number): string => heightOf(values[index]);
  return (
    <div class="chart" role="img" aria-label={label}>
      <div class="chart-axis">
        <span>{decimal(high, 0)}</span>
        <span>{decimal(low, 0)}</span>
      </div>
      <svg>
        {baseline && (
          <g class="chart-baseline">
            <line x1="0" x2="100%" y1={heightOf(baseline.value)} y2={heightOf(baseline.value)} />
            <text x="2" y={heightOf(baseline.value)} dy="11">
              {baseline.name}
            </text>
          </g>
        )}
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
