// Whole games by the advisor and by a greedy player, which a score is measured against.
import { pick, seededRandom } from '../../random';
import { unwrap } from '../../result';
import { withBuilding } from '../city';
import { build, isFull, type Build, type CityState } from '../rules';
import { totalScore } from '../score';
import type { Advisor } from './advisor';
import { buildsIn, positionInState } from './position';

/** The state after each turn of following the advisor, which never sees the draws to come. */
export function* advisorTurns(advisor: Advisor, opening: CityState): Iterable<CityState> {
  for (let state = opening; !isFull(state);) {
    state = unwrap(build(state, advisor.rate(positionInState(state)).best));
    yield state;
  }
}

/** The score of always taking the most points now. The deal's seed breaks ties, so a deal has one such score. */
export function greedyScore(opening: CityState): number {
  const random = seededRandom(opening.deal.seed);
  let state = opening;
  while (!isFull(state)) {
    const { city } = state;
    const builds = buildsIn(positionInState(state));
    const scores = builds.map(({ building, square }) => totalScore(withBuilding(city, square, building)));
    const most = Math.max(...scores);
    state = unwrap(
      build(
        state,
        pick(
          builds.filter((_, at) => scores[at] === most),
          random,
        ),
      ),
    );
  }
  return totalScore(state.city);
}

/** The builds of following the advisor for a whole game. Their score is par. */
export function advisorGame(advisor: Advisor, opening: CityState): Build[] {
  const builds: Build[] = [];
  for (let state = opening; !isFull(state);) {
    const { building, square } = advisor.rate(positionInState(state)).best;
    builds.push({ building, square });
    state = unwrap(build(state, { building, square }));
  }
  return builds;
}
