// Corner shops: a shop wants a corner, as a monument does.
import { t } from '../../words';
import type { Twist } from '../building';
import { isCorner, waterBeside } from '../city';

export const cornerShops: Twist = {
  id: 'corner-shops',
  name: t`Corner shops`,
  code: 'SHP',
  rule: () => t`A shop scores 5 on a corner of the land. Otherwise 1.`,
  shortRule: () => t`5 on a corner, otherwise 1.`,
  example: ['SHP SHP ...', '... ... SHP'],
  usesCorners: true,
  points: (city, square) => (isCorner(city, square) ? 5 : 1),
  explain: (city, square) => (isCorner(city, square) ? t`It stands on a corner.` : t`It is not on a corner.`),
  looksAt: waterBeside,
};
