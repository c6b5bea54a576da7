// The monument, which scores most on a corner.
import { t } from '../../words';
import type { Building } from '../building';
import { cornersOf, isCorner, type City } from '../city';

/** With this many on corners, every monument scores 4. */
const CORNERS_NEEDED = 3;

/** How many corners have a monument. */
function cornersHeld(city: City): number {
  let count = 0;
  for (let square = 0; square < city.cells.length; square++) {
    if (city.cells[square] === 'MON' && isCorner(city, square)) count++;
  }
  return count;
}

export const monument: Building = {
  code: 'MON',
  noun: { name: t`Monument`, a: t`a Monument`, the: t`the Monument`, plural: t`Monuments` },
  rule: () => t`2 points on a corner, otherwise 1. With three or more on corners, every monument scores 4.`,
  shortRule: () => t`2 on a corner, otherwise 1. With three on corners, all score 4.`,
  example: ['MON MON ...', '... ... MON'],
  usesCorners: true,
  points(city, square) {
    if (cornersHeld(city) >= CORNERS_NEEDED) return 4;
    return isCorner(city, square) ? 2 : 1;
  },
  explain(city, square) {
    if (cornersHeld(city) >= CORNERS_NEEDED) return t`Three or more corners have a monument.`;
    return isCorner(city, square) ? t`It stands on a corner.` : t`It is not on a corner.`;
  },
  looksAt: cornersOf,
};
