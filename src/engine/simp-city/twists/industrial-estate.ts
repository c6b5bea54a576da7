// Industrial estate: factories want to be packed together.
import { plural, t } from '../../words';
import type { Twist } from '../building';
import { countBeside, landBeside } from '../city';

export const industrialEstate: Twist = {
  id: 'industrial-estate',
  name: t`Industrial estate`,
  code: 'FAC',
  rule: () => t`A factory scores 2 for each factory next to it.`,
  shortRule: () => t`2 per factory next to it.`,
  example: ['FAC FAC ...', 'FAC ... FAC'],
  points: (city, square) => 2 * countBeside(city, square, 'FAC'),
  explain(city, square) {
    const count = countBeside(city, square, 'FAC');
    return count > 0
      ? plural(count, t`It is next to ${count} factory.`, t`It is next to ${count} factories.`)
      : t`No factory is next to it.`;
  },
  looksAt: landBeside,
};
