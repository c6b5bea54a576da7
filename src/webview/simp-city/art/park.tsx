// Lawn and trees, with paths that lead on into the next park. Where parks do not join, each has a hedge.
import type { VNode } from 'preact';
import { STEPS, type Art } from './plot';
import { PAINT, ROUND, Tree } from './scenery';

/** Ways to plant the corners, clear of the paths: each tree's foot and size. */
const TREES = [
  [
    [26, 43, 1.15],
    [75, 41, 0.85],
    [25, 87, 0.85],
  ],
  [
    [21, 36, 0.8],
    [74, 44, 1.15],
    [26, 88, 0.95],
  ],
  [
    [33, 33, 0.75],
    [19, 46, 0.9],
    [76, 42, 1.05],
    [23, 86, 0.8],
  ],
];

/** A fountain, a flower bed, a bandstand and a swing. */
const CENTREPIECES: readonly ((colour: string) => VNode)[] = [
  () => (
    <>
      <circle cx="50" cy="54" r="9" fill={PAINT.sea} stroke={PAINT.white} stroke-width="2" />
      <path d="M50 55v-9q-3-6-6 0m6 0q3-6 6 0" {...ROUND} stroke={PAINT.white} stroke-width="2" />
    </>
  ),
  (colour) => (
    <>
      <circle cx="50" cy="54" r="10" fill={PAINT.leaf} />
      <path d="M50 48h.1M56 52h.1M54 59h.1M46 59h.1M44 52h.1" {...ROUND} stroke={colour} stroke-width="5" />
      <circle cx="50" cy="54" r="2.5" fill={PAINT.white} />
    </>
  ),
  (colour) => (
    <>
      <path d="M42 48v12m8-12v12m8-12v12M40 61h20" {...ROUND} stroke={PAINT.wood} stroke-width="2.2" />
      <path d="M37 49q9-3 13-12q4 9 13 12z" fill={colour} />
    </>
  ),
  (colour) => (
    <>
      <path d="M47 44v12m6-12v12" stroke={PAINT.asphalt} />
      <path d="M39 62l3-18h16l3 18M46 57h8" {...ROUND} stroke={colour} stroke-width="2.6" />
    </>
  ),
];

export const park: Art = {
  ground: 'lawn',
  reads: ['joins', 'joining'],
  draw: ({ joins, joining, shape, tone, landscape }) => (
    <>
      {joining ? (
        <path
          d={joins.map((side) => `M50 54l${55 * STEPS[side][0]} ${55 * STEPS[side][1]}`).join('')}
          stroke={PAINT.sand}
          stroke-width="7"
        />
      ) : (
        <g fill="none">
          <rect x="3" y="3" width="94" height="94" rx="14" stroke={PAINT.paving} stroke-width="7" />
          <rect x="9" y="9" width="82" height="82" rx="9" stroke="#2f7a45" stroke-width="5" />
        </g>
      )}
      <circle cx="50" cy="54" r="14" fill={PAINT.sand} />
      {TREES[(shape + tone) % TREES.length].map(([x, y, size]) => (
        <Tree key={`${x} ${y}`} kind={landscape.tree} x={x} y={y} size={size} />
      ))}
      {CENTREPIECES[shape]([PAINT.red, PAINT.blue, PAINT.amber][tone])}
      <path d="M64 72h.1M73 68h.1M69 79h.1" {...ROUND} stroke={landscape.flowers} stroke-width="4" />
    </>
  ),
};
