// Positions for the Connect Four tests, and a plain minimax that shares nothing with the solver.
import { connectFour } from '../../../src/engine/connect-four/game';
import {
  drop,
  formatPosition,
  openColumns,
  outcome,
  type ConnectFourState,
} from '../../../src/engine/connect-four/rules';
import { viewOf, type ConnectFourView } from '../../../src/engine/connect-four/view';
import { pick, seededRandom } from '../../../src/engine/random';
import { replay } from '../../../src/engine/replay';
import { unwrap } from '../../../src/engine/result';

export const LAST_DISC_WIN = '665513743555124254473766636311222317771244';
export const DRAWN_GAME = '421777412336633443666217762155554541271253';

/** The state after the columns played, such as "4453". */
export function stateAfter(moves: string): ConnectFourState {
  return unwrap(replay(connectFour, connectFour.defaultOptions, null, [...moves]));
}

/** The view after the columns played. */
export const viewAfter = (moves: string): ConnectFourView => viewOf(stateAfter(moves));

/** The states that one more disc leads to. */
export function nextStates(state: ConnectFourState): ConnectFourState[] {
  return openColumns(state).map((column) => unwrap(drop(state, column)));
}

/** Random games stopped after `plies` moves, in which the side to move cannot win at once. */
export function quietPositions(count: number, plies: number, seed: number): string[] {
  const random = seededRandom(seed);
  const isQuiet = (state: ConnectFourState): boolean =>
    nextStates(state).every((next) => next.winningLines.length === 0);
  const positions: string[] = [];
  while (positions.length < count) {
    let state: ConnectFourState | undefined = stateAfter('');
    while (state && state.played.length < plies) {
      const quiet: ConnectFourState[] = nextStates(state).filter(isQuiet);
      state = quiet.length > 0 ? pick(quiet, random) : undefined;
    }
    if (state) positions.push(formatPosition(state));
  }
  return positions;
}

const knownScores = new Map<string, number>();

/** The exact score for the side to move, by trying every continuation. */
export function minimax(state: ConnectFourState): number {
  const end = outcome(state);
  if (end) return end.kind === 'draw' ? 0 : Math.ceil(state.played.length / 2) - 22;
  const key = state.discs.join();
  const score = knownScores.get(key) ?? 0 - Math.min(...nextStates(state).map(minimax));
  knownScores.set(key, score);
  return score;
}

/** The exact score of dropping in a column, counted from 0, for the player who drops. */
export function columnScore(moves: string, column: number): number {
  return 0 - minimax(stateAfter(`${moves}${column + 1}`));
}

/** The same game with left and right swapped. */
export const mirrorOf = (moves: string): string => [...moves].map((move) => 8 - Number(move)).join('');
