// The beach, which scores most by the sea.
import { plural, t } from '../../words';
import type { Building } from '../building';
import { emptySquares, isInEdgeColumn, isShore } from '../city';

export const beach: Building = {
  code: 'BCH',
  name: t`Beach`,
  plural: t`Beaches`,
  rule: () => t`3 points by the sea: in the first or last column, or next to water. 1 point anywhere else.`,
  shortRule: () => t`3 in a side column or by water, else 1`,
  example: ['BCH BCH ...', '... ... BCH'],
  points: (city, square) => (isShore(city, square) ? 3 : 1),
  explain(city, square) {
    if (isInEdgeColumn(city, square)) return t`It is by the sea, in an edge column.`;
    if (isShore(city, square)) return t`It is next to water.`;
    return t`It is inland.`;
  },
  progress(city) {
    const { length } = emptySquares(city).filter((square) => isShore(city, square));
    return length > 0
      ? plural(length, t`${length} shore square free`, t`${length} shore squares free`)
      : t`no shore left`;
  },
};
