// Works out what the opening book should say of one position.
import type { BookEntry } from '../../src/engine/connect-four/book';
import type { Position } from '../../src/engine/connect-four/solver/position';
import {
  columnReaching,
  fastestWin,
  narrow,
  reaches,
  widestRange,
} from '../../src/engine/connect-four/solver/score';
import type { Solver } from '../../src/engine/connect-four/solver/solver';

/** A win within this many moves is found at once in play, and so is everything that follows from it. */
const QUICK_WIN_MOVES = 7;
/** The nodes spent looking for the fastest win before settling for any. */
const FASTEST_WIN_BUDGET = 500_000;

/** Whether the side to move wins so soon that the book can leave it to the solver. */
export function isQuickWin(solver: Solver, position: Position): boolean {
  return reaches(solver, position, fastestWin(position) + 1 - QUICK_WIN_MOVES) === true;
}

/** The position's entry, or undefined if it is too easy to need one. */
export function entryFor(solver: Solver, position: Position): BookEntry | undefined {
  if (isQuickWin(solver, position)) return undefined;

  const { low, high } = narrow(solver, position, widestRange(position), FASTEST_WIN_BUDGET);
  // Downwards from the slowest win, the first score reached is a win, a draw or the slowest loss.
  let target = Math.max(low, Math.min(high, 1));
  while (!reaches(solver, position, target)) target--;
  return { column: columnReaching(solver, position, target), sign: Math.sign(target) };
}
