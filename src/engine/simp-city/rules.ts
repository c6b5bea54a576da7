// The turns of Simp City: what is on offer, what remains, and what may be built.
import { formatSquare, parseSquare, type Square } from '../grid';
import { ok, refuse, type Result } from '../result';
import { quoted, t } from '../words';
import { buildingOf } from './buildings';
import { isBuildingCode, openSquares, terrainAt, withBuilding, type BuildingCode, type City } from './city';
import { fitsRuleSet, type Deal } from './deal';
import { formatBuildOn } from './move-text';
import { copiesOfEach, startingCity, type RuleSet } from './rule-set';

export interface CityState {
  readonly rules: RuleSet;
  readonly deal: Deal;
  readonly city: City;
  /** Where each building went, oldest first. */
  readonly built: readonly Square[];
}

export interface Build {
  readonly building: BuildingCode;
  readonly square: Square;
}

/** How many have not been drawn, by the code of each type in play. */
export type Pool = Readonly<Record<string, number>>;

/** The state on turn 1. */
export function start(rules: RuleSet, deal: Deal): Result<CityState> {
  if (!fitsRuleSet(deal, rules)) return refuse('bad-deal', t`The draws could not have come from this pool.`);
  return ok({ rules, deal, city: startingCity(rules), built: [] });
}

/** The two buildings to choose from; none once the city is full. */
export function offers({ deal, built }: CityState): BuildingCode[] {
  return deal.draws.slice(2 * built.length, 2 * built.length + 2);
}

/** What is left, not counting the two on offer. */
export function pool({ rules, deal, built }: CityState): Pool {
  const copies = copiesOfEach(rules);
  const counts = Object.fromEntries(rules.buildings.map((code) => [code, copies]));
  for (const code of deal.draws.slice(0, 2 * built.length + 2)) counts[code]--;
  return counts;
}

/** Whether every turn has been played. */
export const isFull = ({ deal, built }: CityState): boolean => 2 * built.length === deal.draws.length;

/** Each different offer on each open square. Result codes depend on this order never changing. */
export function legalBuilds(state: CityState): Build[] {
  const squares = openSquares(state.city);
  return [...new Set(offers(state))].flatMap((building) => squares.map((square) => ({ building, square })));
}

/** Whether two builds put the same building on the same square. */
export function isSameBuild(one: Build, other: Build): boolean {
  return one.building === other.building && one.square === other.square;
}

/** Reads a building code and a square, such as "HSE b2". */
export function parseBuild({ city }: CityState, text: string): Result<Build> {
  const square = parseSquare(city, text.slice(4));
  if (!square.ok) return square;
  const building = text.slice(0, 3);
  if (!isBuildingCode(building)) return refuse('not-offered', t`${quoted(building)} is not on offer.`);
  return ok({ building, square: square.value });
}

/** Writes a build as "HSE B2". */
export function formatBuild({ city }: CityState, { building, square }: Build): string {
  return formatBuildOn(building, formatSquare(city, square));
}

/** Builds one of the offers and discards the other. */
export function build(state: CityState, { building, square }: Build): Result<CityState> {
  const { city } = state;
  const name = formatSquare(city, square);
  const occupant = city.cells[square];
  if (!offers(state).includes(building))
    return refuse('not-offered', t`${quoted(building)} is not on offer.`);
  const ground = terrainAt(city, square);
  if (ground !== 'land')
    return refuse(
      'not-land',
      ground === 'water'
        ? t`${name} is water. Choose an empty square of land.`
        : t`${name} is rock. Choose an empty square of land.`,
    );
  if (occupant !== null) {
    return refuse('occupied', t`${name} already has ${buildingOf(occupant).noun.a}. Choose an empty square.`);
  }
  if (!openSquares(city).includes(square)) {
    return refuse(
      'unconnected',
      t`${name} is not next to a building. Choose a square that shares a side with one.`,
    );
  }
  return ok({ ...state, city: withBuilding(city, square, building), built: [...state.built, square] });
}
