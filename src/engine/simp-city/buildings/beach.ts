// The beach, which wants to be by the sea.
import { columnOf, type Square } from '../../grid';
import type { Building } from '../building';
import type { City } from '../city';

function isCoast(city: City, square: Square): boolean {
  const column = columnOf(city, square);
  return column === 0 || column === city.width - 1;
}

export const beach: Building = {
  code: 'BCH',
  name: 'Beach',
  rule: '3 points by the sea, in the first or last column. 1 point anywhere else.',
  example: ['BCH BCH ...', '... ... BCH'],
  points: (city, square) => (isCoast(city, square) ? 3 : 1),
  explain: (city, square) =>
    isCoast(city, square)
      ? 'It is by the sea, in an edge column.'
      : 'It is inland, not in the first or last column.',
};
