// Corner shops: a shop wants a corner, as a monument does.
import { counted } from '../../words';
import type { Twist } from '../building';
import { emptySquares, isCorner } from '../city';

export const cornerShops: Twist = {
  id: 'corner-shops',
  name: 'Corner shops',
  code: 'SHP',
  rule: () => 'A shop scores 5 on a corner of the land. Otherwise 1.',
  shortRule: () => '5 on a corner, else 1',
  example: ['SHP SHP ...', '... ... SHP'],
  usesCorners: true,
  points: (city, square) => (isCorner(city, square) ? 5 : 1),
  explain: (city, square) => (isCorner(city, square) ? 'It stands on a corner.' : 'It is not on a corner.'),
  progress(city) {
    const { length } = emptySquares(city).filter((square) => isCorner(city, square));
    return length > 0 ? `${counted(length, 'corner')} free` : 'no corner left';
  },
};
