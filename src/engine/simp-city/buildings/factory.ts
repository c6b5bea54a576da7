// The factory, which gains from up to three others.
import type { Square } from '../../grid';
import { plural, t } from '../../words';
import type { Building } from '../building';
import { squaresWith, type City } from '../city';

const MOST_REWARDED = 4;

function factoriesBefore(city: City, end: Square): number {
  let count = 0;
  for (let square = 0; square < end; square++) if (city.cells[square] === 'FAC') count++;
  return count;
}

const isSurplus = (city: City, square: Square): boolean => factoriesBefore(city, square) >= MOST_REWARDED;
const factories = (city: City): number => factoriesBefore(city, city.cells.length);

export const factory: Building = {
  code: 'FAC',
  noun: { name: t`Factory`, a: t`a Factory`, the: t`the Factory`, plural: t`Factories` },
  rule: () => t`Each scores the number of factories in the city, up to 4. Any beyond four score 1.`,
  shortRule: () => t`Each scores 1 per factory anywhere, up to 4. Extras score 1.`,
  example: ['FAC ... FAC', '... FAC ...'],
  usesOrder: true,
  points: (city, square) => (isSurplus(city, square) ? 1 : Math.min(factories(city), MOST_REWARDED)),
  explain(city, square) {
    const count = factories(city);
    if (count <= MOST_REWARDED)
      return plural(count, t`The city has ${count} factory.`, t`The city has ${count} factories.`);
    return isSurplus(city, square)
      ? t`The city has ${count} factories, and this one is beyond the first four.`
      : t`The city has ${count} factories, and this one is among the first four.`;
  },
  looksAt: (city) => squaresWith(city, 'FAC'),
};
