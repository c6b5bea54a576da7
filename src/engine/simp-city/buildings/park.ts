// The park, which scores once for each connected group.
import { formatSquare, neighbours, type Square } from '../../grid';
import type { Building } from '../building';
import type { City } from '../city';

const POINTS_BY_SIZE = [0, 1, 3, 8, 16, 22];
const LARGEST_LISTED = POINTS_BY_SIZE.length - 1;

function groupOf(city: City, start: Square): Square[] {
  const group = [start];
  for (const square of group) {
    for (const other of neighbours(city, square)) {
      if (city.cells[other] === 'PRK' && !group.includes(other)) group.push(other);
    }
  }
  return group;
}

function groupPoints(size: number): number {
  return POINTS_BY_SIZE[Math.min(size, LARGEST_LISTED)] + Math.max(0, size - LARGEST_LISTED);
}

export const park: Building = {
  code: 'PRK',
  name: 'Park',
  rule: 'Joined parks score once: 1, 3, 8, 16 or 22 points for one to five, then 1 more for each.',
  example: ['PRK PRK ...', 'PRK ... PRK'],
  points(city, square) {
    const group = groupOf(city, square);
    return square === Math.min(...group) ? groupPoints(group.length) : null;
  },
  explain(city, square) {
    const group = groupOf(city, square);
    if (group.length === 1) return 'No other park joins it.';
    const first = formatSquare(city, Math.min(...group));
    return `Its group of ${group.length} parks scores ${groupPoints(group.length)}, counted once, at ${first}.`;
  },
};
