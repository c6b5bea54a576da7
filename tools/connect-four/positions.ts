// Seeded positions for Connect Four's benchmark and tests, and a plain minimax to check the solver against.
import { connectFour } from '../../src/engine/connect-four/game';
import {
  drop,
  formatPosition,
  openColumns,
  outcome,
  type ConnectFourState,
} from '../../src/engine/connect-four/rules';
import { pick, seededRandom, type Random } from '../../src/engine/random';
import { replay } from '../../src/engine/replay';
import { unwrap } from '../../src/engine/result';

/** The state after the columns played, such as "4453". */
export function stateAfter(moves: string): ConnectFourState {
  return unwrap(replay(connectFour, connectFour.defaultOptions, null, [...moves]));
}

/** The states that one more disc leads to. */
export function nextStates(state: ConnectFourState): ConnectFourState[] {
  return openColumns(state).map((column) => unwrap(drop(state, column)));
}

const isQuiet = (state: ConnectFourState): boolean =>
  nextStates(state).every((next) => next.winningLines.length === 0);

function quietPosition(discs: number, random: Random): string {
  let state = stateAfter('');
  while (state.played.length < discs) {
    const quiet = nextStates(state).filter(isQuiet);
    state = quiet.length > 0 ? pick(quiet, random) : stateAfter('');
  }
  return formatPosition(state);
}

/** Random games in which neither side could ever win at once, cycling from `fewest` to `most` discs. */
export function quietPositions(count: number, fewest: number, seed: number, most = fewest): string[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, index) =>
    quietPosition(fewest + (index % (most - fewest + 1)), random),
  );
}

const knownScores = new Map<string, number>();

/** The exact score for the side to move, by trying every continuation. It shares no code with the solver. */
export function minimax(state: ConnectFourState): number {
  const end = outcome(state);
  if (end) return end.kind === 'draw' ? 0 : Math.ceil(state.played.length / 2) - 22;
  const key = state.discs.join();
  const score = knownScores.get(key) ?? 0 - Math.min(...nextStates(state).map(minimax));
  knownScores.set(key, score);
  return score;
}
