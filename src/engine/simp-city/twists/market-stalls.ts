// Market stalls: shops want to meet corner to corner.
import { diagonals, type Square } from '../../grid';
import { plural, t } from '../../words';
import type { Twist } from '../building';
import { countAmong, landAmong, type City } from '../city';

const stallsBy = (city: City, square: Square): number => countAmong(city, diagonals(city, square), 'SHP');

export const marketStalls: Twist = {
  id: 'market-stalls',
  name: t`Market stalls`,
  code: 'SHP',
  rule: () => t`A shop scores 2 for each shop that touches it diagonally.`,
  shortRule: () => t`2 per shop that touches it diagonally.`,
  example: ['SHP ... SHP', '... SHP ...'],
  points: (city, square) => 2 * stallsBy(city, square),
  explain(city, square) {
    const count = stallsBy(city, square);
    return count > 0
      ? plural(count, t`It touches ${count} shop diagonally.`, t`It touches ${count} shops diagonally.`)
      : t`No shop touches it diagonally.`;
  },
  looksAt: (city, square) => landAmong(city, diagonals(city, square)),
};
