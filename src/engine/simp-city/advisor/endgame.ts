// The last turns, solved exactly: every draw and every reply, scored by the real rules.
import { allSquares, type Square } from '../../grid';
import type { Build } from '../rules';
import { totalScore } from '../score';
import { Board, EMPTY, KINDS, type Kind } from './board';
import { rulesOf, type Position } from './position';

/** One more turn would take about fifteen times the work. */
export const EXACT_TURNS = 4;

class Endgame {
  private readonly squares: readonly Square[];
  private readonly firstPool: Int32Array;
  /** Many orders of play reach the same city and pool. */
  private readonly known = new Map<number, number>();

  constructor(private readonly board: Board) {
    this.squares = allSquares(board.rules).filter((square) => board.cells[square] === EMPTY);
    this.firstPool = board.pool.slice();
  }

  valueAfter(kind: Kind, square: Square): number {
    const { board } = this;
    board.place(kind, square);
    const key = this.key();
    let value = this.known.get(key);
    if (value === undefined) {
      value = board.turnsLeft === 0 ? totalScore(board.toCity()) : this.meanOverDraws();
      this.known.set(key, value);
    }
    board.remove(square);
    return value;
  }

  private meanOverDraws(): number {
    return this.board.meanOverOffers((first, second) =>
      Math.max(this.bestWith(first), this.bestWith(second)),
    );
  }

  private bestWith(kind: Kind): number {
    let best = -Infinity;
    for (const square of this.squares) {
      if (this.board.isOpen(square)) best = Math.max(best, this.valueAfter(kind, square));
    }
    return best;
  }

  private key(): number {
    const { cells, pool, turnsLeft } = this.board;
    let key = 0;
    // The pool means nothing to a full city, so each of those is scored only once.
    if (turnsLeft > 0) {
      for (let kind = 0; kind < KINDS; kind++)
        key = key * 2 * EXACT_TURNS + this.firstPool[kind] - pool[kind];
    }
    for (const square of this.squares) key = key * (EMPTY + 1) + cells[square];
    return key;
  }
}

/** The exact mean final score after each build, with best play. For `EXACT_TURNS` turns or fewer. */
export function rateExactly(position: Position, builds: readonly Build[]): number[] {
  const board = new Board(rulesOf(position));
  board.load(position);
  const endgame = new Endgame(board);
  return builds.map((build) => endgame.valueAfter(board.kindOf(build), build.square));
}
