// Industrial estate: factories want to be packed together.
import { counted } from '../../words';
import type { Twist } from '../building';
import { countBeside, emptySquares } from '../city';

export const industrialEstate: Twist = {
  id: 'industrial-estate',
  name: 'Industrial estate',
  code: 'FAC',
  rule: () => 'A factory scores 2 for each factory next to it.',
  shortRule: (inPlay) =>
    inPlay.includes('HSE') ? '2 per factory beside it. Spoils houses' : '2 per factory beside it',
  example: ['FAC FAC ...', 'FAC ... FAC'],
  points: (city, square) => 2 * countBeside(city, square, 'FAC'),
  explain(city, square) {
    const count = countBeside(city, square, 'FAC');
    return count > 0
      ? `It is next to ${counted(count, 'factory', 'factories')}.`
      : 'No factory is next to it.';
  },
  progress(city) {
    const most = Math.max(0, ...emptySquares(city).map((square) => countBeside(city, square, 'FAC')));
    return most > 0 ? `can join ${counted(most, 'factory', 'factories')}` : 'starts a new estate';
  },
};
