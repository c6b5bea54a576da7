// Market stalls: shops want to meet corner to corner.
import { diagonals, type Square } from '../../grid';
import { counted } from '../../words';
import type { Twist } from '../building';
import { countAmong, emptySquares, type City } from '../city';

const stallsBy = (city: City, square: Square): number => countAmong(city, diagonals(city, square), 'SHP');

export const marketStalls: Twist = {
  id: 'market-stalls',
  name: 'Market stalls',
  code: 'SHP',
  rule: () => 'A shop scores 2 for each shop that touches it diagonally.',
  shortRule: () => '2 per shop that touches it diagonally',
  example: ['SHP ... SHP', '... SHP ...'],
  points: (city, square) => 2 * stallsBy(city, square),
  explain(city, square) {
    const count = stallsBy(city, square);
    return count > 0 ? `It touches ${counted(count, 'shop')} diagonally.` : 'No shop touches it diagonally.';
  },
  progress(city) {
    const most = Math.max(0, ...emptySquares(city).map((square) => stallsBy(city, square)));
    return most > 0 ? `can touch ${counted(most, 'shop')}` : 'starts a new market';
  },
};
