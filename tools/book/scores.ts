// Fills in the book's scores: by search at its last ply, and by minimax before that.
import { BOOK_DISCS, bookKeyOf } from '../../src/engine/connect-four/book';
import { isOver, play, playableColumns, type Position } from '../../src/engine/connect-four/solver/position';
import { opposite, widestRange } from '../../src/engine/connect-four/solver/score';
import type { Solver } from '../../src/engine/connect-four/solver/solver';
import { solveFromGuess } from './guess';

/** The unfinished positions of up to eight discs, counting mirror images once. */
export const ALL_SCORES = 129_498;

/** Scores the position and all that follow. Depth first, so that neighbours share the transposition table. */
export function addScores(
  solver: Solver,
  scores: Map<number, number>,
  position: Position,
  onSearched: () => void,
): number {
  if (isOver(position)) return widestRange(position).low;
  const key = bookKeyOf(position);
  const known = scores.get(key);
  if (known !== undefined) return known;

  const scoreAfter = (column: number): number =>
    opposite(addScores(solver, scores, play(position, column), onSearched));
  const isLast = position.ply === BOOK_DISCS;
  const score = isLast
    ? solveFromGuess(solver, scores, position)
    : Math.max(...playableColumns(position).map(scoreAfter));
  scores.set(key, score);
  if (isLast) onSearched();
  return score;
}
