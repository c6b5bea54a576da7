// The best city of a deal: the highest that its draws allow to a player who knows them all.
import type { BestGame } from '../../computer-player';
import { formatBuild, type CityState } from '../rules';
import { faceUp, type Finish } from './finish';
import { FinishSearch } from './search';

/** About two seconds. */
const STEPS = 5e6;

/** A whole game, in its stored form. */
export function toBestGame(opening: CityState, { total, builds }: Finish): BestGame {
  return { total, moves: builds.map((build) => formatBuild(opening, build)) };
}

/** The best city from turn 1, which is never below the game that is `known`. */
export function findBestCity(opening: CityState, known: Finish): BestGame {
  const search = new FinishSearch(opening.rules);
  return toBestGame(opening, search.bestFinish(faceUp(opening), { steps: STEPS, known }));
}
