// A growing city described in terms that suit any building: neighbours, groups, runs and corners.
import { allSquares, columnOf, rowOf, type Size, type Square } from '../../../grid';
import { isCorner, terrainAt } from '../../city';
import type { RuleSet } from '../../rule-set';
import { Board, EMPTY, KINDS, type Kind } from '../board';
import { Exposures } from './exposures';

/** What lies on one side of a square: a kind, nothing yet, the map's edge, water or rock. */
const EDGE = EMPTY + 1;
const WATER = EDGE + 1;
const ROCK = WATER + 1;
const SIDE_VALUES = ROCK + 1;
/** Left, right, up and down, so that `side ^ 1` is the opposite side. */
export const SIDES = 4;
/** Along the row and down the column, so that an axis has the sides `2 * axis` and `2 * axis + 1`. */
export const AXES = 2;
/** A surrounding is a number with a digit for each side, and one for the square itself. */
export const SIDE_PLACES = [1, SIDE_VALUES, SIDE_VALUES ** 2, SIDE_VALUES ** 3];
export const OWN_PLACE = SIDE_VALUES ** 4;
export const SURROUNDINGS = OWN_PLACE * (EMPTY + 1);
export const NO_SQUARE = -1;

/** The digits of a surrounding: what is on each side, and then on the square itself. */
export function digitsOf(surrounding: number): number[] {
  return [...SIDE_PLACES, OWN_PLACE].map((place) => Math.floor(surrounding / place) % SIDE_VALUES);
}

/** The squares to the left, to the right, above and below. */
function sidesOf(size: Size, square: Square): Square[] {
  return [
    columnOf(size, square) > 0 ? square - 1 : NO_SQUARE,
    columnOf(size, square) < size.width - 1 ? square + 1 : NO_SQUARE,
    rowOf(size, square) > 0 ? square - size.width : NO_SQUARE,
    rowOf(size, square) < size.height - 1 ? square + size.width : NO_SQUARE,
  ];
}

export class BoardFeatures {
  readonly board: Board;
  /** The land next to each square, by square and side. */
  readonly beside: Int32Array;
  readonly isCorner: readonly boolean[];
  readonly surroundings: Int32Array;
  /** For each built square, the square that names its group of joined buildings of one kind. */
  readonly groupOf: Int32Array;
  /** By the square that names the group. */
  readonly groupSizes: Int32Array;
  /** By built square and axis, how long its unbroken run of one kind is. */
  readonly runLengths: Int32Array;
  /** How many corners each kind holds. */
  readonly corners = new Int32Array(EMPTY);
  /** For each square, a bit for each kind next to it. */
  readonly kindsBeside: Uint8Array;
  readonly exposures: Exposures;
  private readonly emptySurroundings: Int32Array;

  constructor(rules: RuleSet) {
    this.board = new Board(rules);
    const { start } = this.board;
    const sides = allSquares(rules).map((square) => sidesOf(rules, square));
    const valueOf = (other: Square): number =>
      other === NO_SQUARE ? EDGE : { land: EMPTY, water: WATER, rock: ROCK }[terrainAt(start, other)];
    this.beside = Int32Array.from(sides.flat(), (other) => (valueOf(other) === EMPTY ? other : NO_SQUARE));
    this.isCorner = allSquares(rules).map((square) => isCorner(start, square));
    this.emptySurroundings = Int32Array.from(sides, (others) =>
      others.reduce((sum, other, side) => sum + valueOf(other) * SIDE_PLACES[side], EMPTY * OWN_PLACE),
    );
    this.surroundings = this.emptySurroundings.slice();
    this.groupOf = new Int32Array(sides.length);
    this.groupSizes = new Int32Array(sides.length);
    this.runLengths = new Int32Array(sides.length * AXES);
    this.kindsBeside = new Uint8Array(sides.length);
    this.exposures = new Exposures(this.board);
  }

  /** Takes on another board's city and pool. */
  load({ cells, pool }: Board): void {
    this.clear();
    this.board.pool.set(pool);
    for (let square = 0; square < cells.length; square++) {
      if (cells[square] < KINDS) this.place(cells[square], square);
    }
  }

  place(kind: Kind, square: Square): void {
    const { board, surroundings } = this;
    board.place(kind, square);
    this.exposures.place(kind, square);
    if (this.isCorner[square]) this.corners[kind]++;
    surroundings[square] += (kind - EMPTY) * OWN_PLACE;
    this.groupOf[square] = square;
    this.groupSizes[square] = 1;
    for (let side = 0; side < SIDES; side++) {
      const other = this.beside[square * SIDES + side];
      if (other === NO_SQUARE) continue;
      surroundings[other] += (kind - EMPTY) * SIDE_PLACES[side ^ 1];
      this.kindsBeside[other] |= 1 << kind;
      if (board.cells[other] === kind) this.joinGroups(this.groupOf[other], this.groupOf[square]);
    }
    for (let axis = 0; axis < AXES; axis++) {
      const step = axis === 0 ? 1 : board.rules.width;
      const before = this.runBeside(kind, square, 2 * axis);
      const after = this.runBeside(kind, square, 2 * axis + 1);
      for (let at = -before; at <= after; at++)
        this.runLengths[(square + at * step) * AXES + axis] = before + 1 + after;
    }
  }

  /** The length of the run of this kind on one side of an empty square. */
  runBeside(kind: Kind, square: Square, side: number): number {
    const other = this.beside[square * SIDES + side];
    return other !== NO_SQUARE && this.board.cells[other] === kind
      ? this.runLengths[other * AXES + (side >> 1)]
      : 0;
  }

  private clear(): void {
    this.board.clear();
    this.surroundings.set(this.emptySurroundings);
    this.groupOf.fill(NO_SQUARE);
    this.corners.fill(0);
    this.kindsBeside.fill(0);
    this.exposures.clear();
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
