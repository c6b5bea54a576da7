// What the players see of a Connect Four game, which is all of it.
import type { Seat } from '../game';
import type { Size, Square } from '../grid';
import { BOARD, COLUMNS, landing, type Discs } from './board';
import type { ConnectFourOptions } from './options';
import { formatPosition, outcome, type ConnectFourState } from './rules';

export interface ConnectFourView extends Size {
  readonly options: ConnectFourOptions;
  readonly discs: Discs;
  /** The place of each disc, oldest first. */
  readonly played: readonly Square[];
  /** The columns played, such as "4453". */
  readonly position: string;
  readonly toMove: Seat;
  /** By column: where a disc would land, or null where none can be dropped. */
  readonly landings: readonly (Square | null)[];
  readonly winningLines: readonly (readonly Square[])[];
}

/** The view of the game, the same from both seats. */
export function viewOf(state: ConnectFourState): ConnectFourView {
  const landings = COLUMNS.map((column) => (outcome(state) ? null : landing(state.discs, column)));
  return { ...BOARD, ...state, position: formatPosition(state), landings };
}
