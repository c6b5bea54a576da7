// Plazas: a monument wants buildings all round it, and no other monument.
import { around, type Square } from '../../grid';
import { plural, t } from '../../words';
import type { Twist } from '../building';
import { countAmong, countBuilt, landAmong, type City } from '../city';

const isCrowded = (city: City, square: Square): boolean => countAmong(city, around(city, square), 'MON') > 0;

export const plazas: Twist = {
  id: 'plazas',
  name: t`Plazas`,
  code: 'MON',
  rule: () =>
    t`A monument scores 1 for each building that touches it, even diagonally. If one is a monument, only 1.`,
  shortRule: () => t`1 per building that touches it, even diagonally. If a monument does, only 1.`,
  example: ['HSE MON SHP', 'SHP HSE HSE'],
  points: (city, square) => (isCrowded(city, square) ? 1 : countBuilt(city, around(city, square))),
  explain(city, square) {
    if (isCrowded(city, square)) return t`Another monument touches it, so it scores only 1.`;
    const count = countBuilt(city, around(city, square));
    return count > 0
      ? plural(count, t`It has ${count} building around it.`, t`It has ${count} buildings around it.`)
      : t`No building is around it.`;
  },
  looksAt: (city, square) => landAmong(city, around(city, square)),
};
