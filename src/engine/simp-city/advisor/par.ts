// Whole games by the advisor and by a greedy player, which a score is measured against.
import { pick, seededRandom } from '../../random';
import { unwrap } from '../../result';
import { withBuilding } from '../city';
import type { Deal } from '../deal';
import type { RuleSet } from '../rule-set';
import { build, isFull, start, type CityState } from '../rules';
import { totalScore } from '../score';
import type { Par } from '../stars';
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

/** Par and the greedy score of a deal. */
export function parOf(advisor: Advisor, rules: RuleSet, deal: Deal): Par {
  const opening = unwrap(start(rules, deal));
  const final = [...advisorTurns(advisor, opening)].at(-1) ?? opening;
  return { par: totalScore(final.city), greedy: greedyScore(opening) };
}
