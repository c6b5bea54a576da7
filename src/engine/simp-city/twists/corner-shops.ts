// Corner shops: a shop wants a corner, as a monument does.
import { plural, t } from '../../words';
import type { Twist } from '../building';
import { emptySquares, isCorner } from '../city';

export const cornerShops: Twist = {
  id: 'corner-shops',
  name: t`Corner shops`,
  code: 'SHP',
  rule: () => t`A shop scores 5 on a corner of the land. Otherwise 1.`,
  shortRule: () => t`5 on a corner, else 1`,
  example: ['SHP SHP ...', '... ... SHP'],
  usesCorners: true,
  points: (city, square) => (isCorner(city, square) ? 5 : 1),
  explain: (city, square) => (isCorner(city, square) ? t`It stands on a corner.` : t`It is not on a corner.`),
  progress(city) {
    const { length } = emptySquares(city).filter((square) => isCorner(city, square));
    return length > 0
      ? plural(length, t`${length} corner free`, t`${length} corners free`)
      : t`no corner left`;
  },
};
