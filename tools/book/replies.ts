// Fills in Perfect's replies along its own lines. They reach past the scores, where a search can take seconds.
import { bookKeyOf, bookReply, orientColumn } from '../../src/engine/connect-four/book';
import {
  EMPTY,
  isOver,
  nextPositions,
  play,
  type Position,
} from '../../src/engine/connect-four/solver/position';
import { centralBestColumn, fastestWin, reaches } from '../../src/engine/connect-four/solver/score';
import type { Solver } from '../../src/engine/connect-four/solver/solver';
import type { Draft } from './draft';

/** Replies are stored while no more than this many discs are on the board. */
export const REPLY_DISCS = 11;
/** A win within this many moves is found at once in play, and so is everything that follows from it. */
const QUICK_WIN_MOVES = 7;

/** Whether the side to move wins so soon that the book can leave it to the solver. */
export function isQuickWin(solver: Solver, position: Position): boolean {
  return reaches(solver, position, fastestWin(position) + 1 - QUICK_WIN_MOVES) === true;
}

/** Follows Perfect, as either player, against every move. The solver must have the draft's scores. */
export function addReplies(solver: Solver, draft: Draft, onSearched: () => void): void {
  const visited = new Set<number>();

  function follow(position: Position): void {
    const key = bookKeyOf(position);
    if (position.ply > REPLY_DISCS || isOver(position) || visited.has(key)) return;
    visited.add(key);
    const stored = bookReply(draft, position);
    if (stored === undefined && isQuickWin(solver, position)) return;

    const column = stored ?? centralBestColumn(solver, position);
    draft.replies.set(key, orientColumn(position, column));
    onSearched();
    nextPositions(play(position, column)).forEach(follow);
  }

  [EMPTY, ...nextPositions(EMPTY)].forEach(follow);
}
