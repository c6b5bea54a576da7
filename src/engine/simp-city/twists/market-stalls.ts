// Market stalls: shops want to meet corner to corner.
import { diagonals, type Square } from '../../grid';
import { plural, t } from '../../words';
import type { Twist } from '../building';
import { countAmong, emptySquares, type City } from '../city';

const stallsBy = (city: City, square: Square): number => countAmong(city, diagonals(city, square), 'SHP');

export const marketStalls: Twist = {
  id: 'market-stalls',
  name: t`Market stalls`,
  code: 'SHP',
  rule: () => t`A shop scores 2 for each shop that touches it diagonally.`,
  shortRule: () => t`2 per shop that touches it diagonally`,
  example: ['SHP ... SHP', '... SHP ...'],
  points: (city, square) => 2 * stallsBy(city, square),
  explain(city, square) {
    const count = stallsBy(city, square);
    return count > 0
      ? plural(count, t`It touches ${count} shop diagonally.`, t`It touches ${count} shops diagonally.`)
      : t`No shop touches it diagonally.`;
  },
  progress(city) {
    const most = Math.max(0, ...emptySquares(city).map((square) => stallsBy(city, square)));
    return most > 0
      ? plural(most, t`can touch ${most} shop`, t`can touch ${most} shops`)
      : t`starts a new market`;
  },
};
