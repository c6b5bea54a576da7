// The advisor's own game on a deal, which a score is measured against.
import { unwrap } from '../../result';
import type { BuildingCode } from '../city';
import { build, isFull, type Build, type CityState } from '../rules';
import type { Advisor } from './advisor';
import { positionInState } from './position';

/** The state after each turn of following the advisor, which never sees the draws to come. */
export function* advisorTurns(advisor: Advisor, opening: CityState): Iterable<CityState> {
  for (let state = opening; !isFull(state);) {
    state = unwrap(build(state, advisor.rate(positionInState(state)).best));
    yield state;
  }
}

/** The builds of the advisor's whole game. Their score is par. */
export function advisorGame(advisor: Advisor, opening: CityState): Build[] {
  const { city, built } = [...advisorTurns(advisor, opening)].at(-1) ?? opening;
  return built.map((square) => ({ building: city.cells[square] as BuildingCode, square }));
}
