// The highway, which scores by the length of its road.
import { columnOf, type Square } from '../../grid';
import type { Building } from '../building';
import type { City } from '../city';

function roadLength(city: City, square: Square): number {
  const rowStart = square - columnOf(city, square);
  let [first, last] = [square, square];
  while (first > rowStart && city.cells[first - 1] === 'HWY') first--;
  while (last < rowStart + city.width - 1 && city.cells[last + 1] === 'HWY') last++;
  return last - first + 1;
}

export const highway: Building = {
  code: 'HWY',
  name: 'Highway',
  rule: 'Each scores the length of its unbroken road, counted along the row only.',
  example: ['HWY HWY HWY', '... HWY ...'],
  points: roadLength,
  explain(city, square) {
    const length = roadLength(city, square);
    return length > 1
      ? `It is part of a road ${length} squares long.`
      : 'No highway joins it on the left or right.';
  },
};
