// What the rules page and the custom game page show.
import { BUILDINGS } from './buildings';
import { parseRows, type BuildingCode } from './city';
import { CLASSIC, LONGEST_SIDE, SHORTEST_SIDE, TYPES_IN_PLAY } from './rule-set';
import { pictureOf, type Picture } from './view';

export interface BuildingCard {
  readonly code: BuildingCode;
  readonly name: string;
  readonly rule: string;
  readonly example: Picture;
  readonly isClassic: boolean;
}

export interface CityGuide {
  readonly buildings: readonly BuildingCard[];
  readonly shortestSide: number;
  readonly longestSide: number;
  readonly typesInPlay: number;
}

/** The examples are scored by the real rules, so they cannot go out of date. */
export function cityGuide(): CityGuide {
  return {
    buildings: BUILDINGS.map(({ code, name, rule, example }) => ({
      code,
      name,
      rule,
      example: pictureOf(parseRows(example)),
      isClassic: CLASSIC.buildings.includes(code),
    })),
    shortestSide: SHORTEST_SIDE,
    longestSide: LONGEST_SIDE,
    typesInPlay: TYPES_IN_PLAY,
  };
}
