// Estimates the points that each square, built or not, will have at the end. It knows no scoring rule.
import type { Square } from '../../../grid';
import { BLOCKED, EMPTY, KINDS, type Kind } from '../board';
import {
  digitsOf,
  NO_SQUARE,
  OWN_PLACE,
  SIDE_PLACES,
  SIDES,
  SURROUNDINGS,
  type BoardFeatures,
} from './board-features';

/** Group sizes, run lengths and counts from this up look alike. */
const LARGE = 10;
const SIZES = LARGE + 1;
/** A kind's corners from four up look alike. */
const CORNER_COUNTS = 5;
/** Many squares share each weight outside the table of surroundings, so those take smaller steps. */
const SHARED_RATE = 0.01;
/** Every square's first estimate. It is optimistic, so that untried builds get tried. */
const INITIAL_VALUE = 4;

/** For each surrounding, the lowest that differs from it only by swapping opposite sides. */
const UNMIRRORED = Int32Array.from({ length: SURROUNDINGS }, (_, surrounding) => {
  const [left, right, up, down, own] = digitsOf(surrounding);
  const sides = [Math.max(left, right), Math.min(left, right), Math.max(up, down), Math.min(up, down)];
  return sides.reduce((sum, digit, side) => sum + digit * SIDE_PLACES[side], own * OWN_PLACE);
});

const sizeEntry = (kind: Kind, size: number): number => kind * SIZES + Math.min(size, LARGE);
const cornerEntry = (kind: Kind, { corners }: BoardFeatures): number =>
  kind * CORNER_COUNTS + Math.min(corners[kind], CORNER_COUNTS - 1);

/** A square's estimate is a sum of one weight from each table that applies to it. */
export class LinearEvaluator {
  private readonly bySurrounding = new Float64Array(SURROUNDINGS);
  private readonly byGroup = new Float64Array(KINDS * SIZES);
  private readonly byRun = new Float64Array(KINDS * SIZES);
  private readonly byCount = new Float64Array(KINDS * SIZES);
  private readonly byCorners = new Float64Array(KINDS * CORNER_COUNTS);
  /** For an empty square: a weight for how many corners each kind holds. */
  private readonly emptyByCorners = new Float64Array(KINDS * CORNER_COUNTS);

  constructor(private readonly features: BoardFeatures) {
    this.bySurrounding.fill(INITIAL_VALUE);
  }

  /** How much this build raises the sum of the estimates, leaving out a term that is the same for all builds. */
  gainOf(kind: Kind, square: Square): number {
    return (
      this.surroundingGain(kind, square) +
      this.groupGain(kind, square) +
      this.runGain(kind, square) +
      this.countGain(kind, square)
    );
  }

  /** Moves each square's estimate a step towards the points that it went on to score. */
  learn(finalPoints: Float64Array, rate: number): void {
    const { board, surroundings } = this.features;
    for (let square = 0; square < finalPoints.length; square++) {
      if (board.cells[square] === BLOCKED) continue;
      const surrounding = UNMIRRORED[surroundings[square]];
      const rest = finalPoints[square] - this.bySurrounding[surrounding];
      const error =
        board.cells[square] === EMPTY
          ? this.learnEmpty(rest, rate * SHARED_RATE)
          : this.learnBuilt(square, rest, rate * SHARED_RATE);
      this.bySurrounding[surrounding] += error * rate;
    }
  }

  /** Moves an empty square's other weights towards `target`, and gives the error that they had. */
  private learnEmpty(target: number, rate: number): number {
    const { emptyByCorners, features } = this;
    let error = target;
    for (let kind = 0; kind < KINDS; kind++) error -= emptyByCorners[cornerEntry(kind, features)];
    for (let kind = 0; kind < KINDS; kind++) emptyByCorners[cornerEntry(kind, features)] += error * rate;
    return error;
  }

  /** The same for a built square. */
  private learnBuilt(square: Square, target: number, rate: number): number {
    const { board, groupOf, groupSizes, runLengths } = this.features;
    const kind = board.cells[square];
    const group = sizeEntry(kind, groupSizes[groupOf[square]]);
    const run = sizeEntry(kind, runLengths[square]);
    const count = sizeEntry(kind, board.counts[kind]);
    const held = cornerEntry(kind, this.features);
    const error = target - this.byGroup[group] - this.byRun[run] - this.byCount[count] - this.byCorners[held];
    this.byGroup[group] += error * rate;
    this.byRun[run] += error * rate;
    this.byCount[count] += error * rate;
    this.byCorners[held] += error * rate;
    return error;
  }

  private surroundingGain(kind: Kind, square: Square): number {
    const { beside } = this.features;
    let gain = this.surroundingChange(square, (kind - EMPTY) * OWN_PLACE);
    for (let side = 0; side < SIDES; side++) {
      const other = beside[square * SIDES + side];
      if (other !== NO_SQUARE) gain += this.surroundingChange(other, (kind - EMPTY) * SIDE_PLACES[side ^ 1]);
    }
    return gain;
  }

  private surroundingChange(square: Square, change: number): number {
    const now = this.features.surroundings[square];
    return this.bySurrounding[UNMIRRORED[now + change]] - this.bySurrounding[UNMIRRORED[now]];
  }

  private groupGain(kind: Kind, square: Square): number {
    const { beside, board, groupOf, groupSizes } = this.features;
    const first = square * SIDES;
    let joined = 1;
    let before = 0;
    for (let at = first; at < first + SIDES; at++) {
      if (beside[at] === NO_SQUARE || board.cells[beside[at]] !== kind) continue;
      const group = groupOf[beside[at]];
      let isNew = true;
      for (let earlier = first; earlier < at; earlier++) {
        if (beside[earlier] !== NO_SQUARE && groupOf[beside[earlier]] === group) isNew = false;
      }
      if (!isNew) continue;
      joined += groupSizes[group];
      before += total(this.byGroup, kind, groupSizes[group]);
    }
    return total(this.byGroup, kind, joined) - before;
  }

  private runGain(kind: Kind, square: Square): number {
    const left = this.features.runBeside(kind, square, 0);
    const right = this.features.runBeside(kind, square, 1);
    return (
      total(this.byRun, kind, left + 1 + right) -
      total(this.byRun, kind, left) -
      total(this.byRun, kind, right)
    );
  }

  private countGain(kind: Kind, square: Square): number {
    const { board, corners, isCorner } = this.features;
    const count = board.counts[kind];
    const held = cornerEntry(kind, this.features);
    const heldAfter = isCorner[square] && corners[kind] < CORNER_COUNTS - 1 ? held + 1 : held;
    const byCount = total(this.byCount, kind, count + 1) - total(this.byCount, kind, count);
    const byCorners = (count + 1) * this.byCorners[heldAfter] - count * this.byCorners[held];
    const forEachEmpty = this.emptyByCorners[heldAfter] - this.emptyByCorners[held];
    return byCount + byCorners + (board.turnsLeft - 1) * forEachEmpty;
  }
}

/** What all the members of a group, run or count of this size get from its table. */
function total(table: Float64Array, kind: Kind, size: number): number {
  return size * table[sizeEntry(kind, size)];
}
