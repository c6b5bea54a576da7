// Fills in the book's scores: by search at its last ply, and by minimax before that.
import { BOOK_DISCS, bookKeyOf } from '../../src/engine/connect-four/book';
import { isOver, nextPositions, type Position } from '../../src/engine/connect-four/solver/position';
import { opposite, widestRange } from '../../src/engine/connect-four/solver/score';
import type { Solver } from '../../src/engine/connect-four/solver/solver';
import { solveFromGuess } from './guess';

/** The unfinished positions of up to eight discs, counting mirror images once. */
export const ALL_SCORES = 129_498;

/** Scores the position and all that follow. Depth first, so that neighbours share the transposition table. */
export function addScores(
  solver: Solver,
  scores: Map<number, number>,
  start: Position,
  onSearched: () => void,
): number {
  const visited = new Set<number>();

  function scoreOf(position: Position): number {
    if (isOver(position)) return widestRange(position).low;
    const key = bookKeyOf(position);
    const isLast = position.ply === BOOK_DISCS;
    // An earlier run may have left gaps after a scored position, so only the last ply trusts its scores.
    const known = isLast || visited.has(key) ? scores.get(key) : undefined;
    if (known !== undefined) return known;

    const score = isLast
      ? solveFromGuess(solver, scores, position)
      : Math.max(...nextPositions(position).map((next) => opposite(scoreOf(next))));
    visited.add(key);
    scores.set(key, score);
    if (isLast) onSearched();
    return score;
  }

  return scoreOf(start);
}
