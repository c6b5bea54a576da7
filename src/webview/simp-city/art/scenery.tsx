// The palette and the props that all the buildings share.
import type { VNode } from 'preact';
import type { Plot } from './plot';

export const PAINT = {
  grass: '#9ccb7a',
  lawn: '#63ab62',
  leaf: '#2f7d4f',
  lightLeaf: '#46975a',
  wood: '#7b5238',
  sand: '#f3dfa8',
  sea: '#4aa8d0',
  paving: '#ddd6c6',
  concrete: '#b9bcb8',
  asphalt: '#4d5361',
  cream: '#fff5e0',
  white: '#ffffff',
  red: '#dd5b48',
  brick: '#b5654a',
  amber: '#f6c04f',
  teal: '#2f9c95',
  blue: '#4a72b8',
  glass: '#bfe6f2',
  shadow: '#1d2b1f2b',
} as const;

const MARGIN = 6;
const SIDES = [-1, 1];

/** A rounded piece of ground that reaches out to meet its own kind. */
export function Ground({ plot: { joins }, fill }: { plot: Plot; fill: string }): VNode {
  const inner = 100 - 2 * MARGIN;
  const half = (side: number): number => (side < 0 ? 0 : 50);
  return (
    <g fill={fill}>
      <rect x={MARGIN} y={MARGIN} width={inner} height={inner} rx="14" />
      {SIDES.map((side) => joins(side, 0) && <rect x={half(side)} y={MARGIN} width="50" height={inner} />)}
      {SIDES.map((side) => joins(0, side) && <rect x={MARGIN} y={half(side)} width={inner} height="50" />)}
      {SIDES.flatMap((across) =>
        SIDES.map(
          (down) =>
            joins(across, 0) &&
            joins(0, down) &&
            joins(across, down) && <rect x={half(across)} y={half(down)} width="50" height="50" />,
        ),
      )}
    </g>
  );
}

/** A tree whose trunk stands at x, y. */
export function Tree({ x, y, size = 1 }: { x: number; y: number; size?: number }): VNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <ellipse cx="2" rx="10" ry="3" fill={PAINT.shadow} />
      <rect x="-2" y="-10" width="4" height="10" rx="1" fill={PAINT.wood} />
      <circle cy="-18" r="11" fill={PAINT.leaf} />
      <circle cx="-3" cy="-21" r="6.5" fill={PAINT.lightLeaf} />
    </g>
  );
}

/** The shade at the foot of a building. */
export function Shadow({ x, y, width }: { x: number; y: number; width: number }): VNode {
  return <rect x={x} y={y - 4} width={width} height="8" rx="4" fill={PAINT.shadow} />;
}
