// The order in which a city's empty squares are built on, which stays legal as its turns are exchanged.
import { neighbours, type Square } from '../../grid';
import type { City } from '../city';

const SIDES = 4;
/** The turns of squares that are already built on, and of those that never will be. */
const STANDING = -1;
const NEVER = 127;

export class BuildOrder {
  /** By turn, counting from the next one. */
  readonly squares: Uint8Array;
  /** By square, and one more for beyond the edge. */
  private readonly turns: Int8Array;
  /** Four for each square. */
  private readonly sides: Uint8Array;
  /** The turn that needs no building beside it: the first in an empty city, and otherwise none. */
  private readonly freeTurn: number;

  /** `squares` must be a legal order. */
  constructor(start: City, squares: readonly Square[]) {
    const beyond = start.cells.length;
    this.squares = Uint8Array.from(squares);
    this.turns = new Int8Array(beyond + 1).fill(NEVER);
    this.sides = new Uint8Array(SIDES * beyond).fill(beyond);
    this.freeTurn = start.cells.some(Boolean) ? NEVER : 0;
    start.cells.forEach((code, square) => {
      if (code) this.turns[square] = STANDING;
      this.sides.set(neighbours(start, square), SIDES * square);
    });
    squares.forEach((square, turn) => (this.turns[square] = turn));
  }

  /** Exchanges the squares of two turns, the earlier first, unless a building would then have none beside it. */
  trySwap(early: number, late: number): boolean {
    const { squares, turns, sides } = this;
    const delayed = squares[early];
    if (!this.isOpenOn(squares[late], early)) return false;
    this.swap(early, late);
    let isLegal = this.isOpenOn(delayed, late);
    for (let side = SIDES * delayed; isLegal && side < SIDES * (delayed + 1); side++) {
      const turn = turns[sides[side]];
      isLegal = turn <= early || turn >= late || this.isOpenOn(sides[side], turn);
    }
    if (!isLegal) this.swap(early, late);
    return isLegal;
  }

  /** Exchanges the squares of two turns unchecked, to take a swap back. */
  swap(one: number, other: number): void {
    const { squares, turns } = this;
    const square = squares[one];
    squares[one] = squares[other];
    squares[other] = square;
    turns[squares[one]] = one;
    turns[square] = other;
  }

  private isOpenOn(square: Square, turn: number): boolean {
    const { turns, sides } = this;
    const at = SIDES * square;
    const first = Math.min(
      turns[sides[at]],
      turns[sides[at + 1]],
      turns[sides[at + 2]],
      turns[sides[at + 3]],
    );
    return first < turn || turn === this.freeTurn;
  }
}
