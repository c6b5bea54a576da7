// Games played at random, for tests that need many positions.
import { pick, seededRandom } from '../../../src/engine/random';
import { unwrap } from '../../../src/engine/result';
import { deal } from '../../../src/engine/simp-city/deal';
import type { RuleSet } from '../../../src/engine/simp-city/rule-set';
import {
  build,
  formatBuild,
  isFull,
  legalBuilds,
  start,
  type CityState,
} from '../../../src/engine/simp-city/rules';

/** The states of a game played at random, from the first turn to the full city. */
export function randomGame(rules: RuleSet, seed: number): CityState[] {
  const random = seededRandom(seed);
  const states = [unwrap(start(rules, deal(rules, seed)))];
  for (let state = states[0]; !isFull(state); states.push(state)) {
    state = unwrap(build(state, pick(legalBuilds(state), random)));
  }
  return states;
}

/** The moves that led to a state, as a record stores them. */
export const movesOf = (state) =>
  state.built.map((square) => formatBuild(state, { building: state.city.cells[square], square }));
