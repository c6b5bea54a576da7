// The palette and the props that all the buildings share, whatever the landscape.
import type { VNode } from 'preact';
import type { TreeKind } from './landscapes';

export const PAINT = {
  leaf: '#2f7d4f',
  lightLeaf: '#5aa45e',
  wood: '#7b5238',
  sand: '#f3dfa8',
  surf: '#f2fcfb',
  shallows: '#86d5de',
  sea: '#54b5d6',
  deeps: '#429fcb',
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

/** For strokes with soft ends. */
export const ROUND = { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' } as const;

const CROWNS: Record<TreeKind['shape'], (shaded: string, lit: string) => VNode> = {
  round: (shaded, lit) => (
    <>
      <rect x="-2" y="-10" width="4" height="10" rx="1" fill={PAINT.wood} />
      <path d="M-6-8a7 7 0 0 1-3-13a9 9 0 0 1 18 0a7 7 0 0 1-3 13z" fill={shaded} />
      <path d="M-9-21a9 9 0 0 1 14-7.5q1 9-8 11q-5 1-6-3.5z" fill={lit} />
    </>
  ),
  pine: (shaded, lit) => (
    <>
      <rect x="-1.5" y="-6" width="3" height="6" fill={PAINT.wood} />
      <path d="M0-33l6 11H3l6 9H5l6 8h-22l6-8h-4l6-9h-3z" fill={shaded} />
      <path d="M0-33V-5h-11l6-8h-4l6-9h-3z" fill={lit} />
    </>
  ),
  palm: (shaded, lit) => (
    <>
      <path d="M-2 0q4-10 2-22" {...ROUND} stroke={PAINT.wood} stroke-width="3" />
      <path d="M0-23q-13-4-14 9q6-6 14-7q8 1 14 7q-1-13-14-9z" fill={shaded} />
      <path d="M0-22q-4-13-14-6q7 0 14 6q7-6 14-6q-8-6-12 1q1-7-4-7z" fill={lit} />
    </>
  ),
};

interface TreeProps {
  readonly kind: TreeKind;
  readonly x: number;
  readonly y: number;
  readonly size?: number;
}

/** A tree whose trunk stands at x, y. Its place also picks the colour of its leaves. */
export function Tree({ kind: { shape, leaves }, x, y, size = 1 }: TreeProps): VNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <ellipse cx="2" rx="10" ry="3" fill={PAINT.shadow} />
      {CROWNS[shape](...leaves[(x + y) % leaves.length])}
    </g>
  );
}

/** The shade at the foot of a building. */
export function Shadow({ x, y, width }: { x: number; y: number; width: number }): VNode {
  return <rect x={x} y={y - 4} width={width} height="8" rx="4" fill={PAINT.shadow} />;
}

/** The path of a row of windows, whose first has its top left at x, y. */
export const windows = (x: number, y: number, count: number, step: number, width = 8, height = 9): string =>
  Array.from({ length: count }, (_, index) => `M${x + step * index} ${y}h${width}v${height}h-${width}z`).join(
    '',
  );
