// The facts about a build that reasons and captions are made of.
import { neighbours, type Square } from '../../grid';
import { turnsLeft, type Position } from '../advisor/position';
import { roomForRoad } from '../buildings/highway';
import { groupOf, IDEAL_GROUP } from '../buildings/park';
import { connectedTo, isEmpty, withBuilding, type BuildingCode, type City } from '../city';
import type { Build } from '../rules';
import { totalScore } from '../score';

export interface MoveFacts extends Build {
  readonly before: City;
  readonly after: City;
  readonly gain: number;
  /** The empty squares next to it. */
  readonly emptyBeside: readonly Square[];
  /** The most of a type that later turns could still build. */
  supply(code: BuildingCode): number;
}

/** The facts about a build in a position. */
export function factsOf(position: Position, { building, square }: Build): MoveFacts {
  const { city, pool } = position;
  const after = withBuilding(city, square, building);
  return {
    building,
    square,
    before: city,
    after,
    gain: totalScore(after) - totalScore(city),
    emptyBeside: neighbours(city, square).filter((other) => isEmpty(city, other)),
    supply: (code) => Math.min(pool[code] ?? 0, turnsLeft(position) - 1),
  };
}

/** The longest that the road through a highway can become, with this many more to build. */
export function roadReach(city: City, square: Square, supply: number): number {
  const room = roomForRoad(city, square);
  const lengths = room.flatMap((first) =>
    room.map((last) => {
      const gaps = room.filter((other) => other >= first && other <= last && isEmpty(city, other));
      return first <= square && square <= last && gaps.length <= supply ? last - first + 1 : 0;
    }),
  );
  return Math.max(...lengths);
}

/** How many squares a park's group has, with all the empty land that it could spread over. */
export function parkRoom(city: City, square: Square): number {
  return connectedTo(city, square, (other) => city.cells[other] === 'PRK' || isEmpty(city, other)).length;
}

/** A size, up to the ideal one, that a park's group can reach with this many more to build. */
export function parkReach(city: City, square: Square, supply: number): number {
  return Math.min(IDEAL_GROUP, parkRoom(city, square), groupOf(city, square).length + supply);
}
