// Sight lines: a monument wants its row and its column to itself.
import { allSquares, columnOf, formatSquare, rowOf, type Square } from '../../grid';
import { t } from '../../words';
import type { Twist } from '../building';
import type { City } from '../city';

const isInLine = (city: City, square: Square, other: Square): boolean =>
  other !== square &&
  (rowOf(city, other) === rowOf(city, square) || columnOf(city, other) === columnOf(city, square));

/** The first other monument in this square's row or column, or −1. */
function monumentInLine(city: City, square: Square): Square {
  return city.cells.findIndex((code, other) => code === 'MON' && isInLine(city, square, other));
}

export const sightLines: Twist = {
  id: 'sight-lines',
  name: t`Sight lines`,
  code: 'MON',
  rule: () => t`A monument scores 5 if no other is anywhere in its row or column. Otherwise 1.`,
  shortRule: () => t`5 with no other monument in its row or column, otherwise 1.`,
  example: ['MON ... MON', '... MON ...'],
  points: (city, square) => (monumentInLine(city, square) < 0 ? 5 : 1),
  explain(city, square) {
    const other = monumentInLine(city, square);
    return other < 0
      ? t`No other monument is in its row or column.`
      : t`It is in line with the monument at ${formatSquare(city, other)}.`;
  },
  looksAt: (city, square) => allSquares(city).filter((other) => isInLine(city, square, other)),
};
