// Pocket parks: a park wants buildings on every side, and no other park.
import { neighbours } from '../../grid';
import { plural, t } from '../../words';
import type { Twist } from '../building';
import { countBeside, countBuilt, landBeside } from '../city';

export const pocketParks: Twist = {
  id: 'pocket-parks',
  name: t`Pocket parks`,
  code: 'PRK',
  rule: () => t`A park scores 1, plus 1 for each building next to it. Next to another park, only 1.`,
  shortRule: () => t`1, plus 1 per building next to it. Next to a park, only 1.`,
  example: ['HSE PRK SHP', 'PRK HSE ...'],
  points: (city, square) =>
    countBeside(city, square, 'PRK') > 0 ? 1 : 1 + countBuilt(city, neighbours(city, square)),
  explain(city, square) {
    if (countBeside(city, square, 'PRK') > 0) return t`It is next to another park, so it scores only 1.`;
    const count = countBuilt(city, neighbours(city, square));
    return count > 0
      ? plural(
          count,
          t`It is next to ${count} building and no park.`,
          t`It is next to ${count} buildings and no park.`,
        )
      : t`No building is next to it.`;
  },
  looksAt: landBeside,
};
