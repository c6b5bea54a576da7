// What sets a landmark apart from the player's buildings: an old wall round it, and a flag.
import type { VNode } from 'preact';
import { PAINT } from './scenery';

const WALL = { x: 5, y: 5, width: 90, height: 90, rx: 12, fill: 'none' };

/** Drawn behind the building. */
export function LandmarkWall(): VNode {
  return (
    <>
      <rect {...WALL} stroke="#8a6a3b" stroke-width="6" />
      <rect {...WALL} stroke={PAINT.amber} stroke-width="3.5" stroke-dasharray="9 2.3" />
    </>
  );
}

/** Drawn in front of the building. */
export function LandmarkFlag(): VNode {
  return (
    <>
      <path
        d="M11 7h23l-6 7.5 6 7.5H11z"
        fill="#7a3fb0"
        stroke={PAINT.white}
        stroke-width="1.5"
        stroke-linejoin="round"
      />
      <path d="M19 10.5l3 4-3 4-3-4z" fill={PAINT.amber} />
      <path d="M10.5 5v31" stroke={PAINT.asphalt} stroke-width="2.5" stroke-linecap="round" />
    </>
  );
}
