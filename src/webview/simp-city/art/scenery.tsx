// The palette and the props that all the buildings share.
import type { VNode } from 'preact';

export const PAINT = {
  meadow: '#7ab566',
  field: '#86bf6f',
  grass: '#a3d07f',
  lawn: '#5aa45e',
  leaf: '#2f7d4f',
  lightLeaf: '#46975a',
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
