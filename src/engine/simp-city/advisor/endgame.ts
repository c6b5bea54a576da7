// The last turns, solved exactly: every draw and every reply, scored by the real rules.
import { allSquares, type Square } from '../../grid';
import type { Random } from '../../random';
import type { City } from '../city';
import type { Build } from '../rules';
import { totalScore } from '../score';
import { Board, EMPTY, KINDS, type Kind } from './board';
import type { Policy } from './playouts';
import { rulesOf, type Position } from './position';

/** One more turn would take about fifteen times the work. */
export const EXACT_TURNS = 4;

/** Perfect play from one position with `EXACT_TURNS` turns or fewer. */
export class Endgame implements Policy {
  private readonly board: Board;
  private readonly squares: readonly Square[];
  private readonly firstPool: Int32Array;
  /** Many orders of play reach the same city and pool. */
  private readonly known = new Map<number, number>();

  constructor(position: Position) {
    const board = new Board(rulesOf(position));
    board.load(position);
    this.board = board;
    this.squares = allSquares(board.rules).filter((square) => board.cells[square] === EMPTY);
    this.firstPool = board.pool.slice();
  }

  /** The exact mean final score after each build. */
  rate(builds: readonly Build[]): number[] {
    return builds.map((build) => this.valueAfter(this.board.kindOf(build), build.square));
  }

  finish(start: Board, random: Random): City {
    const { board } = this;
    board.copy(start);
    while (board.turnsLeft > 0) {
      const offers = [board.draw(random), board.draw(random)];
      const replies = this.squares
        .filter((square) => board.isOpen(square))
        .flatMap((square) => offers.map((kind) => ({ kind, square, value: this.valueAfter(kind, square) })));
      const { kind, square } = replies.reduce((best, other) => (other.value > best.value ? other : best));
      board.place(kind, square);
    }
    return board.toCity();
  }

  private valueAfter(kind: Kind, square: Square): number {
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
