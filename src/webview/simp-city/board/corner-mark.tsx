// The mark of a corner: a purple tip, in each corner of the square that water or the edge goes round.
import type { VNode } from 'preact';
import type { Square } from '../../../engine/grid';
import type { Picture } from '../../../engine/simp-city/view/view';
import { beside, isWater, type Side } from '../art/plot';
import './city.css';

/** Clockwise from the top left. */
const CORNERS: readonly (readonly Side[])[] = [
  ['left', 'up'],
  ['up', 'right'],
  ['right', 'down'],
  ['down', 'left'],
];
const TIP = 'M8 36V25Q8 8 25 8H36z';

/** It fills its square. */
export function CornerMark({ picture, square }: { picture: Picture; square: Square }): VNode {
  const isOpen = (side: Side): boolean => {
    const other = beside(picture, square, side);
    return other === undefined || isWater(picture, other);
  };
  return (
    <svg class="corner-mark" viewBox="0 0 100 100" aria-hidden="true">
      {CORNERS.map(
        (sides, index) =>
          sides.every(isOpen) && <path key={index} d={TIP} transform={`rotate(${90 * index} 50 50)`} />,
      )}
    </svg>
  );
}

/** One tip, as a key beside a rule that names corners. */
export function CornerKey(): VNode {
  return (
    <svg class="corner-mark is-key" viewBox="5 5 34 34" aria-hidden="true">
      <path d={TIP} />
    </svg>
  );
}
