// The highway, which scores by the length of its road.
import { columnOf, rowOf, type Square } from '../../grid';
import { t } from '../../words';
import type { Axis, Building, Scoring } from '../building';
import { connectedTo, isEmpty, terrainAt, type City } from '../city';

/** A shorter road is not worth celebrating. */
const SHORTEST_FULL_ROAD = 3;

const ALONE: Readonly<Record<Axis, string>> = {
  row: t`No highway joins it on the left or right.`,
  column: t`No highway joins it above or below.`,
};

/** How many squares in a line through this one belong, counting it and stopping at the first that does not. */
function stretchOf(city: City, square: Square, axis: Axis, belongs: (other: Square) => boolean): number {
  const step = axis === 'row' ? 1 : city.width;
  const before = axis === 'row' ? columnOf(city, square) : rowOf(city, square);
  const after = (axis === 'row' ? city.width : city.height) - 1 - before;
  let [back, on] = [0, 0];
  while (back < before && belongs(square - (back + 1) * step)) back++;
  while (on < after && belongs(square + (on + 1) * step)) on++;
  return back + 1 + on;
}

function roadLength(city: City, square: Square, axis: Axis): number {
  return stretchOf(city, square, axis, (other) => city.cells[other] === 'HWY');
}

const canBeRoad = (city: City, square: Square): boolean =>
  city.cells[square] === 'HWY' || isEmpty(city, square);

/** The length that a road through this square could come to have. */
export function roomForRoad(city: City, square: Square, axis: Axis): number {
  return stretchOf(city, square, axis, (other) => canBeRoad(city, other));
}

/** Whether a highway's road is three or more long, and meets the edge, water or rock at both ends. */
export function isInFullRoad(city: City, square: Square, axis: Axis): boolean {
  const land = stretchOf(city, square, axis, (other) => terrainAt(city, other) === 'land');
  return land >= SHORTEST_FULL_ROAD && roadLength(city, square, axis) === land;
}

/** The scoring of highways whose roads run along this axis. */
export function roadScoring(axis: Axis): Pick<Scoring, 'joining' | 'points' | 'explain' | 'looksAt'> {
  return {
    joining: axis,
    points: (city, square) => roadLength(city, square, axis),
    explain(city, square) {
      const length = roadLength(city, square, axis);
      return length > 1 ? t`It is part of a road ${length} squares long.` : ALONE[axis];
    },
    looksAt(city, square) {
      const lineOf = axis === 'row' ? rowOf : columnOf;
      const isInLine = (other: Square): boolean => lineOf(city, other) === lineOf(city, square);
      return connectedTo(city, square, (other) => isInLine(other) && canBeRoad(city, other));
    },
  };
}

export const highway: Building = {
  code: 'HWY',
  noun: { name: t`Highway`, a: t`a Highway`, the: t`the Highway`, plural: t`Highways` },
  rule: () => t`Each scores the length of its unbroken road, counted along the row only.`,
  shortRule: () => t`Each scores its road’s length, left to right.`,
  example: ['HWY HWY HWY', '... HWY ...'],
  ...roadScoring('row'),
};
