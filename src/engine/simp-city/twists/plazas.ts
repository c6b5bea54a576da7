// Plazas: a monument wants buildings all round it, and no other monument.
import { around, type Square } from '../../grid';
import { plural, t } from '../../words';
import type { Twist } from '../building';
import { countAmong, countBuilt, emptySquares, terrainAt, type City } from '../city';

const isCrowded = (city: City, square: Square): boolean => countAmong(city, around(city, square), 'MON') > 0;

export const plazas: Twist = {
  id: 'plazas',
  name: t`Plazas`,
  code: 'MON',
  rule: () =>
    t`A monument scores 1 for each building that touches it, even diagonally. If one is a monument, only 1.`,
  shortRule: () => t`1 per building around. Only 1 by a monument`,
  example: ['HSE MON SHP', 'SHP HSE HSE'],
  points: (city, square) => (isCrowded(city, square) ? 1 : countBuilt(city, around(city, square))),
  explain(city, square) {
    if (isCrowded(city, square)) return t`Another monument touches it, so it scores only 1.`;
    const count = countBuilt(city, around(city, square));
    return count > 0
      ? plural(count, t`It has ${count} building around it.`, t`It has ${count} buildings around it.`)
      : t`No building is around it.`;
  },
  progress(city) {
    const rooms = emptySquares(city)
      .filter((square) => !isCrowded(city, square))
      .map((square) => around(city, square).filter((other) => terrainAt(city, other) === 'land').length);
    return rooms.length > 0 ? t`room for a plaza of ${Math.max(...rooms)}` : t`no room for a plaza`;
  },
};
