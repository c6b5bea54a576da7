// Semi-detached: houses want to stand in pairs.
import { t } from '../../words';
import type { Twist } from '../building';
import { isSpoiled } from '../buildings/house';
import { countBeside, landBeside } from '../city';

export const semiDetached: Twist = {
  id: 'semi-detached',
  name: t`Semi-detached`,
  code: 'HSE',
  rule: (inPlay) =>
    inPlay.includes('FAC')
      ? t`A house scores 5 next to exactly one house and no factory. Otherwise 1.`
      : t`A house scores 5 next to exactly one house. Otherwise 1.`,
  shortRule: (inPlay) =>
    inPlay.includes('FAC')
      ? t`5 next to exactly one house and no factory, otherwise 1.`
      : t`5 next to exactly one house, otherwise 1.`,
  example: ['HSE HSE ...', '... ... HSE'],
  points: (city, square) => (countBeside(city, square, 'HSE') === 1 && !isSpoiled(city, square) ? 5 : 1),
  explain(city, square) {
    if (isSpoiled(city, square)) return t`It is next to a factory, so it scores exactly 1.`;
    const count = countBeside(city, square, 'HSE');
    if (count === 0) return t`No house is next to it.`;
    return count === 1
      ? t`It is next to exactly one house.`
      : t`It is next to ${count} houses, not exactly one.`;
  },
  looksAt: landBeside,
};
