// Any deal as the fields of a code. An island's whole map goes in, so its code does not rest on the generator.
import { allSquares } from '../../grid';
import { ok, type Result } from '../../result';
import {
  emptyCity,
  formatRows,
  terrainAt,
  TERRAINS,
  withBuilding,
  type BuildingCode,
  type City,
} from '../city';
import { SEED_COUNT, type CodedDeal } from '../deal';
import { SHORTEST_SIDE, startingCity, TYPES_IN_PLAY, withoutTwist, type RuleSet } from '../rule-set';
import { TWISTS } from '../twists';
import type { Field, TakeField } from './digits';
import { checkedDeal, SIDES, typeBits, TYPE_SETS, typesIn } from './plain-code';
import { UNKNOWN_RULES } from './refusals';

/** Room for twists to come. 0 is none. */
const TWIST_PLACES = 64;

function mapFields(rules: RuleSet): Field[] {
  const city = startingCity(rules);
  const squares = allSquares(city);
  return [
    ...squares.map((square): Field => [TERRAINS.indexOf(terrainAt(city, square)), TERRAINS.length]),
    [city.landmarks?.length ?? 0, squares.length],
    ...city.cells.flatMap((code, square): Field[] =>
      code === null
        ? []
        : [
            [square, squares.length],
            [rules.buildings.indexOf(code), TYPES_IN_PLAY],
          ],
    ),
  ];
}

function takeMap(plain: City, buildings: readonly BuildingCode[], take: TakeField): string[] {
  const squares = allSquares(plain);
  let city: City = { ...plain, terrain: squares.map(() => TERRAINS[take(TERRAINS.length)]) };
  for (let left = take(squares.length); left > 0; left--) {
    city = withBuilding(city, take(squares.length), buildings[take(TYPES_IN_PLAY)]);
  }
  return formatRows(city);
}

/** The fields that say a deal, but for its twist. */
export function dealFields({ rules, seed }: CodedDeal): Field[] {
  return [
    [seed, SEED_COUNT],
    [rules.width - SHORTEST_SIDE, SIDES],
    [rules.height - SHORTEST_SIDE, SIDES],
    [typeBits(rules.buildings), TYPE_SETS],
    [rules.map ? 1 : 0, 2],
    ...(rules.map ? mapFields(rules) : []),
  ];
}

/** Reads what `dealFields` wrote. */
export function takeDeal(take: TakeField): Result<CodedDeal> {
  const seed = take(SEED_COUNT);
  const width = take(SIDES) + SHORTEST_SIDE;
  const height = take(SIDES) + SHORTEST_SIDE;
  const rules = { width, height, buildings: typesIn(take(TYPE_SETS)) };
  const isIsland = take(2) === 1;
  return checkedDeal(
    isIsland ? { ...rules, map: takeMap(emptyCity(rules), rules.buildings, take) } : rules,
    seed,
  );
}

/**
 * A code's last field. With no twist it is 0 and adds nothing, so codes from before twists read as they did.
 * A version without twists finds it left over, and refuses the code.
 */
export function twistField({ rules }: CodedDeal): Field {
  return [TWISTS.findIndex(({ id }) => id === rules.twist) + 1, TWIST_PLACES];
}

/** The deal under the twist that `twistField` wrote, or under none. */
export function takeTwist({ rules, seed }: CodedDeal, take: TakeField): Result<CodedDeal> {
  const place = take(TWIST_PLACES);
  if (place === 0) return ok({ rules: withoutTwist(rules), seed });
  const twist = TWISTS.at(place - 1);
  return twist ? checkedDeal({ ...rules, twist: twist.id }, seed) : UNKNOWN_RULES;
}
