// All that the advisor may know, and what a way of rating builds must offer.
import { BUILDING_CODES } from '../buildings';
import { emptySquares, formatRows, openSquares, type BuildingCode, type City } from '../city';
import type { RuleSet } from '../rule-set';
import { offers, pool, type Build, type CityState, type Pool } from '../rules';
import { cityOf, type CityView } from '../view/view';

export interface Position {
  readonly city: City;
  readonly offers: readonly BuildingCode[];
  /** Has a count, perhaps 0, for each type in play. */
  readonly pool: Pool;
}

/** Gives the final score to expect after each build. A search looks as deeply at `studied` as at the best. */
export type Rater = (position: Position, builds: readonly Build[], studied?: Build) => number[];

/** The position that a player's view shows. */
export function positionInView(view: CityView): Position {
  return { city: cityOf(view.picture), offers: view.offers.map(({ code }) => code), pool: view.pool };
}

/** A game's position, without the draws to come. */
export function positionInState(state: CityState): Position {
  return { city: state.city, offers: offers(state), pool: pool(state) };
}

/** The rule set that a position is played under. */
export function rulesOf({ city, pool }: Position): RuleSet {
  const { width, height, terrain, landmarks, twist } = city;
  const rules = {
    width,
    height,
    buildings: BUILDING_CODES.filter((code) => code in pool),
    ...(twist && { twist: twist.id }),
  };
  if (!terrain && !landmarks) return rules;
  const cells = city.cells.map((code, square) => (landmarks?.includes(square) ? code : null));
  return { ...rules, map: formatRows({ ...city, cells }) };
}

/** Every legal build, in an order that does not depend on which offer came first. */
export function buildsIn({ city, offers }: Position): Build[] {
  const squares = openSquares(city);
  const buildings = BUILDING_CODES.filter((code) => offers.includes(code));
  return buildings.flatMap((building) => squares.map((square) => ({ building, square })));
}

/** How many turns remain, counting this one. */
export function turnsLeft({ city }: Position): number {
  return emptySquares(city).length;
}
