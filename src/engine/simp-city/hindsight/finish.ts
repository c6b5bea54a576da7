// A way to finish a city whose draws are known.
import { withBuilding, type BuildingCode, type City } from '../city';
import type { Build, CityState } from '../rules';
import { totalScore } from '../score';

/** A city in progress, and the draws that are left: two for each empty square. */
export interface FaceUpPosition {
  readonly city: City;
  readonly draws: readonly BuildingCode[];
}

export interface Finish {
  /** The final score. */
  readonly total: number;
  /** One for each turn that was left. */
  readonly builds: readonly Build[];
}

/** A game's position, with the draws to come. */
export function faceUp({ city, deal, built }: CityState): FaceUpPosition {
  return { city, draws: deal.draws.slice(2 * built.length) };
}

/** The city after these builds. */
export function cityAfter(city: City, builds: readonly Build[]): City {
  return builds.reduce((built, { building, square }) => withBuilding(built, square, building), city);
}

/** These builds, scored by the rules. */
export function finishOf(city: City, builds: readonly Build[]): Finish {
  return { total: totalScore(cityAfter(city, builds)), builds };
}

/** The highest of the finishes, and the first among equals. */
export function highest(finishes: readonly Finish[]): Finish {
  return finishes.reduce((best, other) => (other.total > best.total ? other : best));
}
