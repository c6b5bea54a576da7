// What the rules page and the custom game page show.
import { BUILDING_CODES, BUILDINGS } from '../buildings';
import { parseRows, type BuildingCode, type Noun } from '../city';
import { PRESETS } from '../islands/presets';
import {
  LONGEST_SIDE,
  presetRules,
  SHORTEST_SIDE,
  startingCity,
  TYPES_IN_PLAY,
  type RuleSet,
} from '../rule-set';
import { TWISTS } from '../twists';
import { twistCardOf, type TwistCard } from './twist-card';
import { pictureOf, type Picture } from './view';

export interface BuildingCard extends Noun {
  readonly code: BuildingCode;
  readonly rule: string;
  readonly example: Picture;
}

/** A named island that the custom game page offers. */
export interface PresetCard {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** The options that start it. */
  readonly rules: RuleSet;
  readonly picture: Picture;
}

export interface CityGuide {
  readonly presets: readonly PresetCard[];
  /** A finished island, for the rules page. */
  readonly islandExample: Picture;
  readonly buildings: readonly BuildingCard[];
  readonly twists: readonly TwistCard[];
  readonly shortestSide: number;
  readonly longestSide: number;
  readonly typesInPlay: number;
}

const ISLAND_EXAMPLE = [
  'MON BCH ~~~ ~~~ MON',
  'HSE HSE BCH ~~~ BCH',
  'SHP ^^^ HWY HWY HWY',
  '~~~ MON HSE BCH ~~~',
];

/** The examples are scored by the real rules, so they cannot go out of date. */
export function cityGuide(): CityGuide {
  return {
    presets: PRESETS.map((preset) => {
      const { id, name, description } = preset;
      const rules = presetRules(preset);
      return { id, name, description, rules, picture: pictureOf(startingCity(rules)) };
    }),
    islandExample: pictureOf(parseRows(ISLAND_EXAMPLE)),
    buildings: BUILDINGS.map((building) => ({
      code: building.code,
      ...building.noun,
      rule: building.rule(BUILDING_CODES),
      example: pictureOf(parseRows(building.example)),
    })),
    twists: TWISTS.map((twist) => twistCardOf(twist, BUILDING_CODES)),
    shortestSide: SHORTEST_SIDE,
    longestSide: LONGEST_SIDE,
    typesInPlay: TYPES_IN_PLAY,
  };
}
