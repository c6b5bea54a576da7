// The usual probability-density player, as a baseline for the levels.
import { pickHighest } from '../../src/engine/battleship/aim/best';
import { marked } from '../../src/engine/battleship/aim/chart';
import type { Aim } from '../../src/engine/battleship/aim/levels';
import { placementsOn } from '../../src/engine/battleship/aim/placements';

/** Each hit that a placement covers multiplies its count by this, so that a damaged ship is finished first. */
const HIT_FACTOR = 50;

/** Fires where the most placements of single ships overlap, with no regard for how the ships fit together. */
export const aimByDensity: Aim = (chart, random) => {
  const counts = chart.marks.map(() => 0);
  for (const { squares } of placementsOn(chart).flatMap(({ unhit, damaged }) => [...unhit, ...damaged])) {
    const hits = squares.filter((square) => chart.marks[square] === 'hit').length;
    for (const square of squares) counts[square] += HIT_FACTOR ** hits;
  }
  return pickHighest(marked(chart, 'unfired'), (square) => counts[square], random);
};
