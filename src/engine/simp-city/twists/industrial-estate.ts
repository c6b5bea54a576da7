// Industrial estate: factories want to be packed together.
import { plural, t } from '../../words';
import type { Twist } from '../building';
import { countBeside, emptySquares } from '../city';

export const industrialEstate: Twist = {
  id: 'industrial-estate',
  name: t`Industrial estate`,
  code: 'FAC',
  rule: () => t`A factory scores 2 for each factory next to it.`,
  shortRule: (inPlay) =>
    inPlay.includes('HSE') ? t`2 per factory beside it. Spoils houses` : t`2 per factory beside it`,
  example: ['FAC FAC ...', 'FAC ... FAC'],
  points: (city, square) => 2 * countBeside(city, square, 'FAC'),
  explain(city, square) {
    const count = countBeside(city, square, 'FAC');
    return count > 0
      ? plural(count, t`It is next to ${count} factory.`, t`It is next to ${count} factories.`)
      : t`No factory is next to it.`;
  },
  progress(city) {
    const most = Math.max(0, ...emptySquares(city).map((square) => countBeside(city, square, 'FAC')));
    return most > 0
      ? plural(most, t`can join ${most} factory`, t`can join ${most} factories`)
      : t`starts a new estate`;
  },
};
