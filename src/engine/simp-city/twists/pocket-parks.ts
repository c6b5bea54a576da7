// Pocket parks: a park wants buildings on every side, and no other park.
import { neighbours } from '../../grid';
import { counted } from '../../words';
import type { Twist } from '../building';
import { countBeside, countBuilt, emptySquares } from '../city';

export const pocketParks: Twist = {
  id: 'pocket-parks',
  name: 'Pocket parks',
  code: 'PRK',
  rule: () => 'A park scores 1, plus 1 for each building next to it. Next to another park, only 1.',
  shortRule: () => '1, +1 per neighbour. Only 1 beside a park',
  example: ['HSE PRK SHP', 'PRK HSE ...'],
  points: (city, square) =>
    countBeside(city, square, 'PRK') > 0 ? 1 : 1 + countBuilt(city, neighbours(city, square)),
  explain(city, square) {
    if (countBeside(city, square, 'PRK') > 0) return 'It is next to another park, so it scores only 1.';
    const count = countBuilt(city, neighbours(city, square));
    return count > 0
      ? `It is next to ${counted(count, 'building')} and no park.`
      : 'No building is next to it.';
  },
  progress(city) {
    const { length } = emptySquares(city).filter((square) => countBeside(city, square, 'PRK') === 0);
    return length > 0 ? `${counted(length, 'pocket')} free` : 'no pocket left';
  },
};
