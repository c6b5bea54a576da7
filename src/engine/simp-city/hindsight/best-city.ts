// The best city of a deal: the highest that its draws allow to a player who knows them all.
import type { BestGame } from '../../computer-player';
import { build, formatBuild, isFull, parseBuild, type Build, type CityState } from '../rules';
import { faceUp, finishOf, type Finish } from './finish';
import { FinishSearch } from './search';

/** A second or two. */
const STEPS = 3.5e6;

/** A whole game, in its stored form. */
export function toBestGame(opening: CityState, { total, builds }: Finish): BestGame {
  return { total, moves: builds.map((build) => formatBuild(opening, build)) };
}

/** The builds of a stored game, unless there is none, or it is no whole game on this deal. */
export function fromBestGame(opening: CityState, game: BestGame | null | undefined): Finish | undefined {
  const builds: Build[] = [];
  let state = opening;
  for (const text of game?.moves ?? []) {
    const move = parseBuild(state, text);
    if (!move.ok) return undefined;
    const next = build(state, move.value);
    if (!next.ok) return undefined;
    builds.push(move.value);
    state = next.value;
  }
  return isFull(state) ? finishOf(opening.city, builds) : undefined;
}

/** The best city from turn 1, which is never below the game that is `known`. */
export function findBestCity(opening: CityState, known: Finish): BestGame {
  const search = new FinishSearch(opening.rules);
  return toBestGame(opening, search.bestFinish(faceUp(opening), { steps: STEPS, known }));
}
