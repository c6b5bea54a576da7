// The factory, which gains from up to three others.
import type { Square } from '../../grid';
import { counted } from '../../words';
import type { Building } from '../building';
import type { City } from '../city';

export const MOST_REWARDED = 4;

function factoriesBefore(city: City, end: Square): number {
  let count = 0;
  for (let square = 0; square < end; square++) if (city.cells[square] === 'FAC') count++;
  return count;
}

const isSurplus = (city: City, square: Square): boolean => factoriesBefore(city, square) >= MOST_REWARDED;
const factories = (city: City): number => factoriesBefore(city, city.cells.length);

export const factory: Building = {
  code: 'FAC',
  name: 'Factory',
  plural: 'factories',
  rule: () => 'Each scores the number of factories in the city, up to 4. Any beyond four score 1.',
  shortRule: (inPlay) =>
    inPlay.includes('HSE') ? '1 per factory, up to 4 each. Spoils houses' : '1 per factory, up to 4 each',
  example: ['FAC ... FAC', '... FAC ...'],
  usesOrder: true,
  points: (city, square) => (isSurplus(city, square) ? 1 : Math.min(factories(city), MOST_REWARDED)),
  explain(city, square) {
    const count = `The city has ${counted(factories(city), 'factory', 'factories')}`;
    if (factories(city) <= MOST_REWARDED) return `${count}.`;
    return `${count}, and this one is ${isSurplus(city, square) ? 'beyond' : 'among'} the first four.`;
  },
  progress: (city) =>
    factories(city) < MOST_REWARDED
      ? `${factories(city)} of ${MOST_REWARDED} factories`
      : `${factories(city)} built: extras get 1`,
};
