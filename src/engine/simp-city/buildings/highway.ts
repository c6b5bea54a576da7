// The highway, which scores by the length of its road.
import { columnOf, type Square } from '../../grid';
import type { Building } from '../building';
import { emptySquares, isEmpty, squaresWith, terrainAt, type City } from '../city';

/** A shorter road is not worth celebrating. */
const SHORTEST_FULL_ROAD = 3;

/** The square, and those on either side along its row for as long as they belong, left to right. */
function stretchOf(city: City, square: Square, belongs: (other: Square) => boolean): Square[] {
  const rowStart = square - columnOf(city, square);
  let [first, last] = [square, square];
  while (first > rowStart && belongs(first - 1)) first--;
  while (last < rowStart + city.width - 1 && belongs(last + 1)) last++;
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

/** The length of the road through this square. Computer players ask often, so it makes no list. */
export function roadLength(city: City, square: Square): number {
  const rowStart = square - columnOf(city, square);
  let [first, last] = [square, square];
  while (first > rowStart && city.cells[first - 1] === 'HWY') first--;
  while (last < rowStart + city.width - 1 && city.cells[last + 1] === 'HWY') last++;
  return last - first + 1;
}

/** The squares that a road through this one could come to cover. */
export function roomForRoad(city: City, square: Square): Square[] {
  return stretchOf(city, square, (other) => city.cells[other] === 'HWY' || isEmpty(city, other));
}

/** The length of the longest road that one more highway could be part of in the end. */
export function longestRoom(city: City): number {
  return Math.max(0, ...emptySquares(city).map((square) => roomForRoad(city, square).length));
}

/** Whether a highway's road is three or more long, and meets the edge, water or rock at both ends. */
export function isInFullRoad(city: City, square: Square): boolean {
  const land = stretchOf(city, square, (other) => terrainAt(city, other) === 'land');
  return land.length >= SHORTEST_FULL_ROAD && land.every((other) => city.cells[other] === 'HWY');
}

export const highway: Building = {
  code: 'HWY',
  name: 'Highway',
  plural: 'highways',
  rule: 'Each scores the length of its unbroken road, counted along the row only.',
  shortRule: 'Each scores the length of its road',
  example: ['HWY HWY HWY', '... HWY ...'],
  points: roadLength,
  explain(city, square) {
    const length = roadLength(city, square);
    return length > 1
      ? `It is part of a road ${length} squares long.`
      : 'No highway joins it on the left or right.';
  },
  progress(city) {
    const road = squaresWith(city, 'HWY')
      .map((square) => ({ length: roadLength(city, square), room: roomForRoad(city, square).length }))
      .filter(({ length, room }) => length < room)
      .sort((one, other) => other.length - one.length || other.room - one.room)
      .at(0);
    return road ? `road ${road.length} of ${road.room}` : `room for a road of ${longestRoom(city)}`;
  },
};
