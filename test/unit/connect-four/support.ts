// Positions and small helpers for the Connect Four tests.
import { viewOf, type ConnectFourView } from '../../../src/engine/connect-four/view';
import { minimax, stateAfter } from '../../../tools/connect-four/positions';

export { minimax, nextStates, quietPositions, stateAfter } from '../../../tools/connect-four/positions';

export const LAST_DISC_WIN = '665513743555124254473766636311222317771244';
export const DRAWN_GAME = '421777412336633443666217762155554541271253';

/** The view after the columns played. */
export const viewAfter = (moves: string): ConnectFourView => viewOf(stateAfter(moves));

/** The exact score of dropping in a column, counted from 0, for the player who drops. */
export function columnScore(moves: string, column: number): number {
  return 0 - minimax(stateAfter(`${moves}${column + 1}`));
}

/** The same game with left and right swapped. */
export const mirrorOf = (moves: string): string => [...moves].map((move) => 8 - Number(move)).join('');
