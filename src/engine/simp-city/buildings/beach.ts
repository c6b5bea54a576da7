// The beach, which scores most by the sea.
import { counted } from '../../words';
import type { Building } from '../building';
import { emptySquares, isInEdgeColumn, isShore } from '../city';

export const beach: Building = {
  code: 'BCH',
  name: 'Beach',
  plural: 'beaches',
  rule: () => '3 points by the sea: in the first or last column, or next to water. 1 point anywhere else.',
  shortRule: () => '3 in a side column or by water, else 1',
  example: ['BCH BCH ...', '... ... BCH'],
  points: (city, square) => (isShore(city, square) ? 3 : 1),
  explain(city, square) {
    if (isInEdgeColumn(city, square)) return 'It is by the sea, in an edge column.';
    if (isShore(city, square)) return 'It is next to water.';
    return `It is inland, not in the first or last column${city.terrain ? ' or next to water' : ''}.`;
  },
  progress(city) {
    const { length } = emptySquares(city).filter((square) => isShore(city, square));
    return length > 0 ? `${counted(length, 'shore square')} free` : 'no shore left';
  },
};
