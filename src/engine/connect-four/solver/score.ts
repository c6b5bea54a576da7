// Exact scores and the columns that reach them, found by narrowing a range with the solver's probes.
import type { ExactRating, Verdict } from '../advice';
import type { Column } from '../board';
import { CELLS, isLost, isOver, play, playableColumns, type Position } from './position';
import type { Solver } from './solver';

/** What is known of a score: 0 is a draw, and a win is 22 less the winner's discs. Both ends are included. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

const FIRST_BUDGET = 64;
/** Each probe's target is this share of whichever end of the range is further from a draw. */
const TARGET_SHARE = 0.7;

/** The score of making four with the disc that is dropped at this ply. */
const winAt = (ply: number): number => (CELLS + 1 - ply) >> 1;

/** The score of making four with the next disc. */
export const fastestWin = (position: Position): number => winAt(position.ply);

/** The same score from the other side. Subtracting keeps a draw from becoming -0. */
export const opposite = (score: number): number => 0 - score;

/** How a game with this score ends. */
export function verdictOf(score: number): Verdict {
  if (score === 0) return 'draw';
  return score > 0 ? 'win' : 'loss';
}

/** A column's score, for the player who drops there, as a verdict and the moves until it comes. */
export function exactRating(position: Position, score: number): ExactRating {
  const winnersNextPly = score > 0 ? position.ply : position.ply + 1;
  const moves = score === 0 ? 0 : winAt(winnersNextPly) + 1 - Math.abs(score);
  return { kind: 'exact', verdict: verdictOf(score), moves };
}

/** What is known without search, which is everything once the game is over. */
export function widestRange(position: Position): Range {
  if (!isOver(position)) return { low: opposite((CELLS - position.ply) >> 1), high: fastestWin(position) };
  const score = isLost(position) ? -((CELLS + 2 - position.ply) >> 1) : 0;
  return { low: score, high: score };
}

/** A target far from a draw makes a shallow search, so quick wins and losses are ruled out first. */
function nextTarget({ low, high }: Range): number {
  return high >= -low
    ? Math.max(low + 1, Math.ceil(high * TARGET_SHARE))
    : Math.min(high, Math.trunc(low * TARGET_SHARE) + 1);
}

/** Narrows the range to one score, or as far as `budget` nodes allow. */
export function narrow(solver: Solver, position: Position, range: Range, budget: number): Range {
  const lastNode = solver.nodesSearched() + budget;
  let { low, high } = range;
  while (low < high) {
    const target = nextTarget({ low, high });
    const bound = solver.probe(position, target, lastNode - solver.nodesSearched());
    if (bound === undefined) break;
    if (bound >= target) low = bound;
    else high = bound;
  }
  return { low, high };
}

/** The exact score for the side to move. */
export function solve(solver: Solver, position: Position): number {
  return narrow(solver, position, widestRange(position), Infinity).low;
}

/** Whether the side to move scores at least `target`, or undefined if `budget` nodes do not tell. */
export function reaches(
  solver: Solver,
  position: Position,
  target: number,
  budget = Infinity,
): boolean | undefined {
  const bound = isOver(position) ? widestRange(position).low : solver.probe(position, target, budget);
  return bound === undefined ? undefined : bound >= target;
}

/** A column that scores at least `target`, which the position is known to reach. */
export function columnReaching(solver: Solver, position: Position, target: number): Column {
  let columns = playableColumns(position);
  // The proof is usually still in the table, so small budgets find it before any column is refuted at length.
  for (let budget = FIRST_BUDGET; columns.length > 1; budget *= 2) {
    for (const column of columns) {
      const isRefuted = reaches(solver, play(position, column), 1 - target, budget);
      if (isRefuted === false) return column;
      if (isRefuted) columns = columns.filter((other) => other !== column);
    }
  }
  return columns[0];
}

/** The most central of the best columns. Slower than `bestColumn`, but the same whatever the table holds. */
export function centralBestColumn(solver: Solver, position: Position): Column {
  const score = solve(solver, position);
  const columns = playableColumns(position);
  return columns.find((column) => !reaches(solver, play(position, column), 1 - score)) ?? columns[0];
}

/** The fastest win, else a draw, else the slowest loss. */
export function bestColumn(solver: Solver, position: Position): Column {
  return columnReaching(solver, position, solve(solver, position));
}
