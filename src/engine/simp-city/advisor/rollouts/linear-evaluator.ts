// Estimates the points that each square, built or not, will have at the end. It knows no scoring rule.
import type { Square } from '../../../grid';
import { BLOCKED, EMPTY, KINDS, type Kind } from '../board';
import {
  AXES,
  digitsOf,
  NO_SQUARE,
  OWN_PLACE,
  SIDE_PLACES,
  SIDES,
  SURROUNDINGS,
  type BoardFeatures,
} from './board-features';
import { supplyOf, SupplyTable, type Supply } from './supply-table';

/** The more squares share a table's weights, the smaller its steps. */
const SHARED_RATE = 0.02;
const SQUARE_RATE = 0.3;
const EXPOSURE_RATE = 0.2;
/** Every square's first estimate. It is optimistic, so that untried builds get tried. */
const INITIAL_VALUE = 4;

/** For each surrounding, the lowest that differs from it only by swapping opposite sides. */
const UNMIRRORED = Uint16Array.from({ length: SURROUNDINGS }, (_, surrounding) => {
  const [left, right, up, down, own] = digitsOf(surrounding);
  const sides = [Math.max(left, right), Math.min(left, right), Math.max(up, down), Math.min(up, down)];
  return sides.reduce((sum, digit, side) => sum + digit * SIDE_PLACES[side], own * OWN_PLACE);
});

/** A square's estimate is a sum of one weight from each table that applies to it. */
export class LinearEvaluator {
  private readonly bySurrounding = new Float64Array(SURROUNDINGS).fill(INITIAL_VALUE);
  /** By square, and what it holds. */
  private readonly bySquare: Float64Array;
  private readonly byExposure: Float64Array;
  private readonly byGroup = new SupplyTable();
  private readonly byRow = new SupplyTable();
  private readonly byColumn = new SupplyTable();
  private readonly byCount = new SupplyTable();
  private readonly byCorners = new SupplyTable();
  /** For an empty square: a weight for how many corners each kind holds. */
  private readonly emptyByCorners = new SupplyTable();
  /** By kind, in the city that is being learned from. */
  private readonly supplies = new Int32Array(KINDS);

  /** What `bestSquare` found its square to gain. */
  bestGain = 0;

  constructor(private readonly features: BoardFeatures) {
    this.bySquare = new Float64Array(features.board.cells.length * (EMPTY + 1));
    this.byExposure = new Float64Array(features.exposures.size);
  }

  private get tables(): Float64Array[] {
    const shared = [
      this.byGroup,
      this.byRow,
      this.byColumn,
      this.byCount,
      this.byCorners,
      this.emptyByCorners,
    ];
    return [this.bySurrounding, this.bySquare, this.byExposure, ...shared.map(({ weights }) => weights)];
  }

  /** Takes on the weights of another evaluator for the same rules. */
  copy({ tables }: LinearEvaluator): void {
    this.tables.forEach((table, at) => table.set(tables[at]));
  }

  /** How much this build raises the sum of the estimates, leaving out a term that is the same for all builds. */
  gainOf(kind: Kind, square: Square): number {
    const { board, isCorner } = this.features;
    const supply = supplyOf(board, kind, board.turnsLeft - 1);
    return (
      this.localGain(kind, square) +
      this.joiningGain(kind, supply, square) +
      this.countGain(kind, supply, isCorner[square])
    );
  }

  /** The open square with the highest `gainOf`. Rollouts spend their time here, so shared terms are found once. */
  bestSquare(kind: Kind): Square {
    const { board, isCorner, kindsBeside } = this.features;
    const supply = supplyOf(board, kind, board.turnsLeft - 1);
    const onCorner = this.countGain(kind, supply, true);
    const offCorner = this.countGain(kind, supply, false);
    const alone = this.byGroup.at(supply, 1) + this.byRow.at(supply, 1) + this.byColumn.at(supply, 1);
    let best = 0;
    let bestGain = -Infinity;
    for (let square = 0; square < kindsBeside.length; square++) {
      if (!board.isOpen(square)) continue;
      const joining = kindsBeside[square] & (1 << kind) ? this.joiningGain(kind, supply, square) : alone;
      const gain = this.localGain(kind, square) + joining + (isCorner[square] ? onCorner : offCorner);
      if (gain <= bestGain) continue;
      bestGain = gain;
      best = square;
    }
    this.bestGain = bestGain;
    return best;
  }

  /** Moves each square's estimate a step towards the points that it went on to score. */
  learn(finalPoints: Float64Array, rate: number): void {
    const { bySurrounding, bySquare, byExposure } = this;
    const { board, surroundings, exposures } = this.features;
    for (let kind = 0; kind < KINDS; kind++) this.supplies[kind] = supplyOf(board, kind, board.turnsLeft);
    for (let square = 0; square < board.cells.length; square++) {
      const held = board.cells[square];
      if (held === BLOCKED) continue;
      const surrounding = UNMIRRORED[surroundings[square]];
      const place = square * (EMPTY + 1) + held;
      const exposure = exposures.entries[square];
      const rest = finalPoints[square] - bySurrounding[surrounding] - bySquare[place] - byExposure[exposure];
      const error =
        held === EMPTY
          ? this.learnEmpty(rest, rate * SHARED_RATE)
          : this.learnBuilt(square, rest, rate * SHARED_RATE);
      bySurrounding[surrounding] += error * rate;
      bySquare[place] += error * rate * SQUARE_RATE;
      byExposure[exposure] += error * rate * EXPOSURE_RATE;
    }
  }

  /** Moves an empty square's other weights towards `target`, and gives the error that they had. */
  private learnEmpty(target: number, rate: number): number {
    const { emptyByCorners, supplies } = this;
    const { corners } = this.features;
    let error = target;
    for (let kind = 0; kind < KINDS; kind++) error -= emptyByCorners.at(supplies[kind], corners[kind]);
    for (let kind = 0; kind < KINDS; kind++)
      emptyByCorners.adjust(supplies[kind], corners[kind], error * rate);
    return error;
  }

  /** The same for a built square. */
  private learnBuilt(square: Square, target: number, rate: number): number {
    const { byGroup, byRow, byColumn, byCount, byCorners } = this;
    const { board, corners, groupOf, groupSizes, runLengths } = this.features;
    const kind = board.cells[square];
    const supply = this.supplies[kind];
    const group = groupSizes[groupOf[square]];
    const row = runLengths[square * AXES];
    const column = runLengths[square * AXES + 1];
    const joined = byGroup.at(supply, group) + byRow.at(supply, row) + byColumn.at(supply, column);
    const error =
      target - joined - byCount.at(supply, board.counts[kind]) - byCorners.at(supply, corners[kind]);
    byGroup.adjust(supply, group, error * rate);
    byRow.adjust(supply, row, error * rate);
    byColumn.adjust(supply, column, error * rate);
    byCount.adjust(supply, board.counts[kind], error * rate);
    byCorners.adjust(supply, corners[kind], error * rate);
    return error;
  }

  /** The gain from the tables of the square itself, its neighbours and the squares that it influences. */
  private localGain(kind: Kind, square: Square): number {
    const { bySquare, byExposure } = this;
    const { beside, exposures } = this.features;
    let gain = bySquare[square * (EMPTY + 1) + kind] - bySquare[square * (EMPTY + 1) + EMPTY];
    gain += this.surroundingChange(square, (kind - EMPTY) * OWN_PLACE);
    for (let side = 0; side < SIDES; side++) {
      const other = beside[square * SIDES + side];
      if (other !== NO_SQUARE) gain += this.surroundingChange(other, (kind - EMPTY) * SIDE_PLACES[side ^ 1]);
    }
    const changes = exposures.changes[square * KINDS + kind];
    for (let at = 0; at < changes.length; at += 2) {
      const now = exposures.entries[changes[at]];
      gain += byExposure[now + changes[at + 1]] - byExposure[now];
    }
    return gain;
  }

  private surroundingChange(square: Square, change: number): number {
    const now = this.features.surroundings[square];
    return this.bySurrounding[UNMIRRORED[now + change]] - this.bySurrounding[UNMIRRORED[now]];
  }

  private joiningGain(kind: Kind, supply: Supply, square: Square): number {
    return (
      this.groupGain(kind, supply, square) +
      this.runGain(kind, supply, square, 0) +
      this.runGain(kind, supply, square, 1)
    );
  }

  private groupGain(kind: Kind, supply: Supply, square: Square): number {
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
      before += this.byGroup.total(supply, groupSizes[group]);
    }
    return this.byGroup.total(supply, joined) - before;
  }

  private runGain(kind: Kind, supply: Supply, square: Square, axis: number): number {
    const table = axis === 0 ? this.byRow : this.byColumn;
    const before = this.features.runBeside(kind, square, 2 * axis);
    const after = this.features.runBeside(kind, square, 2 * axis + 1);
    return table.total(supply, before + 1 + after) - table.total(supply, before) - table.total(supply, after);
  }

  private countGain(kind: Kind, supply: Supply, isOnCorner: boolean): number {
    const { byCount, byCorners, emptyByCorners } = this;
    const { board, corners } = this.features;
    const count = board.counts[kind];
    const held = corners[kind];
    const heldAfter = isOnCorner ? held + 1 : held;
    const forCount = byCount.total(supply, count + 1) - byCount.total(supply, count);
    const forCorners = (count + 1) * byCorners.at(supply, heldAfter) - count * byCorners.at(supply, held);
    const forEachEmpty = emptyByCorners.at(supply, heldAfter) - emptyByCorners.at(supply, held);
    return forCount + forCorners + (board.turnsLeft - 1) * forEachEmpty;
  }
}
