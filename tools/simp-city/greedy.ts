// The player that always takes the most points now, which the advisor is measured against.
import { pick, seededRandom } from '../../src/engine/random';
import { unwrap } from '../../src/engine/result';
import { buildsIn, positionInState } from '../../src/engine/simp-city/advisor/position';
import { withBuilding } from '../../src/engine/simp-city/city';
import { build, isFull, type CityState } from '../../src/engine/simp-city/rules';
import { totalScore } from '../../src/engine/simp-city/score';

/** The deal's seed breaks ties, so a deal has one such score. */
export function greedyScore(opening: CityState): number {
  const random = seededRandom(opening.deal.seed);
  let state = opening;
  while (!isFull(state)) {
    const { city } = state;
    const builds = buildsIn(positionInState(state));
    const scores = builds.map(({ building, square }) => totalScore(withBuilding(city, square, building)));
    const most = Math.max(...scores);
    const greediest = builds.filter((_, at) => scores[at] === most);
    state = unwrap(build(state, pick(greediest, random)));
  }
  return totalScore(state.city);
}
