// The beach, which scores most by the sea.
import { t } from '../../words';
import type { Building } from '../building';
import { isInEdgeColumn, isShore, waterBeside } from '../city';

export const beach: Building = {
  code: 'BCH',
  noun: { name: t`Beach`, a: t`a Beach`, the: t`the Beach`, plural: t`Beaches` },
  rule: () => t`3 points by the sea: in the first or last column, or next to water. 1 point anywhere else.`,
  shortRule: () => t`3 next to water or in a side column, otherwise 1.`,
  example: ['BCH BCH ...', '... ... BCH'],
  points: (city, square) => (isShore(city, square) ? 3 : 1),
  explain(city, square) {
    if (isInEdgeColumn(city, square)) return t`It is by the sea, in an edge column.`;
    if (isShore(city, square)) return t`It is next to water.`;
    return t`It is inland.`;
  },
  looksAt: waterBeside,
};
