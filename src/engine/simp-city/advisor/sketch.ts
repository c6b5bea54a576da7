// A growing city described in terms that suit any building: neighbours, groups, rows and corners.
import { allSquares, columnOf, rowOf, type Square } from '../../grid';
import type { RuleSet } from '../rule-set';
import { Board, EMPTY, type Kind } from './board';

/** What lies on one side of a square: a kind, nothing yet, or the city's edge. */
const EDGE = EMPTY + 1;
const SIGHTS = EDGE + 1;
/** Left, right, up and down, so that `side ^ 1` is the opposite side. */
export const SIDES = 4;
/** A surrounding is a number with a digit for each side, and one for the square itself. */
export const SIDE_PLACES = [1, SIGHTS, SIGHTS ** 2, SIGHTS ** 3];
export const OWN_PLACE = SIGHTS ** 4;
export const SURROUNDINGS = OWN_PLACE * (EMPTY + 1);
export const NO_SQUARE = -1;

/** The digits of a surrounding: what is on each side, and then on the square itself. */
export function digitsOf(surrounding: number): number[] {
  return [...SIDE_PLACES, OWN_PLACE].map((place) => Math.floor(surrounding / place) % SIGHTS);
}

export class Sketch {
  readonly board: Board;
  /** By square and side. */
  readonly beside: Int32Array;
  readonly isCorner: readonly boolean[];
  readonly surroundings: Int32Array;
  /** For each built square, the square that names its group of joined buildings of one kind. */
  readonly groupOf: Int32Array;
  /** By the square that names the group. */
  readonly groupSizes: Int32Array;
  /** For each built square, how long its unbroken run of one kind along the row is. */
  readonly runLengths: Int32Array;
  /** How many corners each kind holds. */
  readonly corners = new Int32Array(EMPTY);
  private readonly emptySurroundings: Int32Array;

  constructor(rules: RuleSet) {
    const { width, height } = rules;
    const sides = allSquares(rules).map((square) => [
      columnOf(rules, square) > 0 ? square - 1 : NO_SQUARE,
      columnOf(rules, square) < width - 1 ? square + 1 : NO_SQUARE,
      rowOf(rules, square) > 0 ? square - width : NO_SQUARE,
      rowOf(rules, square) < height - 1 ? square + width : NO_SQUARE,
    ]);
    this.board = new Board(rules);
    this.beside = Int32Array.from(sides.flat());
    this.isCorner = sides.map((others) => others.filter((other) => other === NO_SQUARE).length === 2);
    this.emptySurroundings = Int32Array.from(sides, (others) =>
      others.reduce(
        (sum, other, side) => sum + (other === NO_SQUARE ? EDGE : EMPTY) * SIDE_PLACES[side],
        EMPTY * OWN_PLACE,
      ),
    );
    this.surroundings = this.emptySurroundings.slice();
    this.groupOf = new Int32Array(sides.length);
    this.groupSizes = new Int32Array(sides.length);
    this.runLengths = new Int32Array(sides.length);
  }

  /** Goes back to an empty city and a full pool. */
  clear(): void {
    this.board.clear();
    this.surroundings.set(this.emptySurroundings);
    this.groupOf.fill(NO_SQUARE);
    this.corners.fill(0);
  }

  /** Takes on another board's city and pool. */
  load({ cells, pool }: Board): void {
    this.clear();
    this.board.pool.set(pool);
    for (let square = 0; square < cells.length; square++) {
      if (cells[square] !== EMPTY) this.place(cells[square], square);
    }
  }

  place(kind: Kind, square: Square): void {
    const { board, surroundings } = this;
    board.place(kind, square);
    if (this.isCorner[square]) this.corners[kind]++;
    surroundings[square] += (kind - EMPTY) * OWN_PLACE;
    this.groupOf[square] = square;
    this.groupSizes[square] = 1;
    for (let side = 0; side < SIDES; side++) {
      const other = this.beside[square * SIDES + side];
      if (other === NO_SQUARE) continue;
      surroundings[other] += (kind - EMPTY) * SIDE_PLACES[side ^ 1];
      if (board.cells[other] === kind) this.joinGroups(this.groupOf[other], this.groupOf[square]);
    }
    const left = this.runBeside(kind, square, 0);
    const right = this.runBeside(kind, square, 1);
    for (let at = square - left; at <= square + right; at++) this.runLengths[at] = left + 1 + right;
  }

  /** The length of the run of this kind to the left (side 0) or right (side 1) of an empty square. */
  runBeside(kind: Kind, square: Square, side: number): number {
    const other = this.beside[square * SIDES + side];
    return other !== NO_SQUARE && this.board.cells[other] === kind ? this.runLengths[other] : 0;
  }

  private joinGroups(kept: Square, joining: Square): void {
    const { groupOf, groupSizes } = this;
    if (kept === joining) return;
    groupSizes[kept] += groupSizes[joining];
    for (let square = 0; square < groupOf.length; square++) {
      if (groupOf[square] === joining) groupOf[square] = kept;
    }
  }
}
