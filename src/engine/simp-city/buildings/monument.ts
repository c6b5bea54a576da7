// The monument, which belongs on a corner.
import type { Square } from '../../grid';
import type { Building } from '../building';
import type { City } from '../city';

const corners = ({ width, cells }: City): Square[] => [0, width - 1, cells.length - width, cells.length - 1];
const isCrowned = (city: City): boolean =>
  corners(city).filter((corner) => city.cells[corner] === 'MON').length >= 3;

export const monument: Building = {
  code: 'MON',
  name: 'Monument',
  rule: '2 points on a corner, otherwise 1. With three or more on corners, every monument scores 4.',
  example: ['MON MON ...', '... ... MON'],
  points(city, square) {
    if (isCrowned(city)) return 4;
    return corners(city).includes(square) ? 2 : 1;
  },
  explain(city, square) {
    if (isCrowned(city)) return 'Three or more corners have a monument.';
    return corners(city).includes(square) ? 'It stands on a corner.' : 'It is not on a corner.';
  },
};
