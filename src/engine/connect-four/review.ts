// Looks back over a game for the moves that changed its outcome.
import type { ConnectFourReview, MoveReview } from './advice';
import { lookUp, type Book } from './book';
import { positionAfter, type Position } from './solver/position';
import { columnReaching, opposite, reaches, solve, verdictOf } from './solver/score';
import type { Solver } from './solver/solver';

/** 1 for a win, 0 for a draw and -1 for a loss. The move played gave `least`, so only better needs a search. */
function bestSign(solver: Solver, position: Position, least: number): number {
  let sign = least;
  while (sign < 1 && reaches(solver, position, sign + 1)) sign++;
  return sign;
}

/** Yields after each move, from the last: late positions are quick, and their proofs help with earlier ones. */
export function* reviewMoves(
  solver: Solver,
  book: Book,
  moves: readonly string[],
): Generator<ConnectFourReview> {
  const reviews: MoveReview[] = [];
  let after = opposite(Math.sign(solve(solver, positionAfter(moves))));
  for (let ply = moves.length - 1; ply >= 0; ply--) {
    const position = positionAfter(moves.slice(0, ply));
    const entry = lookUp(book, position);
    const before = entry?.sign ?? bestSign(solver, position, after);
    const better = before === after ? null : (entry?.column ?? columnReaching(solver, position, before));
    reviews.push({ ply, before: verdictOf(before), after: verdictOf(after), better });
    yield { moves: [...reviews] };
    after = opposite(before);
  }
}
