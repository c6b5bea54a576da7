// Estimates a classic game's final score from the city and the pool: tables, plus one hidden layer.
import type { Square } from '../../../grid';
import { KINDS, type Board, type Kind } from '../board';
import { digitOf, MIRRORS, Patterns } from './patterns';

/** Hidden units for each mirror image of the city. */
export const UNITS = 16;
/** The turns that are estimated. After the last, the rules give the score. */
const TURNS = 15;
/** A kind has 0 to 8 copies in the city or the pool. */
const COUNTS = 9;
const TURNS_PER_STAGE = 4;
const STAGES = Math.ceil(TURNS / TURNS_PER_STAGE);

/** These feed the hidden layer. Each square is in exactly two: its row and its column. */
export const LINES = [
  ...[0, 4, 8, 12].map((first) => [first, first + 1, first + 2, first + 3]),
  ...[0, 1, 2, 3].map((first) => [first, first + 4, first + 8, first + 12]),
];

/** These add straight to the estimate: A1, B1, A2 and B2 with their neighbours, and two rows. */
const PATCHES = [[0, 1, 4], [1, 0, 2, 5], [4, 0, 5, 8], [5, 1, 4, 6, 9], LINES[0], LINES[1]];

export class Network {
  protected readonly lines = new Patterns(LINES, UNITS);
  protected readonly patches = new Patterns(PATCHES, 1);

  /** Into the hidden layer, by line and its contents. */
  readonly lineWeights = new Float32Array(this.lines.size);
  /** Into the hidden layer, by turn, kind and copies left. */
  readonly poolWeights = new Float32Array(TURNS * KINDS * COUNTS * UNITS);
  /** Out of the hidden layer, by turn. */
  readonly unitWeights = new Float32Array(TURNS * UNITS);
  /** Points by stage of the game, patch and its contents. */
  readonly patchWeights = new Float32Array(STAGES * this.patches.size);
  /** Points by turn, kind, copies left and copies built. */
  readonly countWeights = new Float32Array(TURNS * KINDS * COUNTS * COUNTS);

  // What `load` found, which `estimateAfter` adjusts for one more building.
  protected turn = 0;
  protected stageStart = 0;
  protected tableSum = 0;
  protected readonly poolEntries = new Int32Array(KINDS);
  protected readonly countEntries = new Int32Array(KINDS);
  protected readonly unitInputs = new Float64Array(MIRRORS.length * UNITS);

  /** Every table, in the order that they are stored. */
  get tables(): Float32Array[] {
    return [this.lineWeights, this.poolWeights, this.unitWeights, this.patchWeights, this.countWeights];
  }

  /** Reads the board, with the weights for the end of `turn`, counted from 0. */
  load(board: Board, turn: number): void {
    this.turn = turn;
    this.stageStart = Math.floor(turn / TURNS_PER_STAGE) * this.patches.size;
    this.lines.read(board.cells);
    this.patches.read(board.cells);
    for (let kind = 0; kind < KINDS; kind++) {
      const supply = (turn * KINDS + kind) * COUNTS + board.pool[kind];
      this.poolEntries[kind] = supply * UNITS;
      this.countEntries[kind] = supply * COUNTS + board.counts[kind];
    }
    this.sumTables();
    this.sumUnitInputs();
  }

  /** The final score to expect if this is built on the board last loaded. */
  estimateAfter(kind: Kind, square: Square): number {
    return this.tablesAfter(kind, square) + this.unitsAfter(kind, square);
  }

  private sumTables(): void {
    const { patchWeights, countWeights, countEntries, stageStart } = this;
    const { entries } = this.patches;
    let sum = 0;
    for (let at = 0; at < entries.length; at++) sum += patchWeights[stageStart + entries[at]];
    for (let kind = 0; kind < KINDS; kind++) sum += countWeights[countEntries[kind]];
    this.tableSum = sum;
  }

  private sumUnitInputs(): void {
    const { lineWeights, poolWeights, poolEntries, unitInputs } = this;
    const { entries } = this.lines;
    for (let unit = 0; unit < UNITS; unit++) {
      let fromPool = 0;
      for (let kind = 0; kind < KINDS; kind++) fromPool += poolWeights[poolEntries[kind] + unit];
      for (let first = 0, at = unit; first < entries.length; first += LINES.length, at += UNITS) {
        let input = fromPool;
        for (let line = first; line < first + LINES.length; line++)
          input += lineWeights[entries[line] + unit];
        unitInputs[at] = input;
      }
    }
  }

  private tablesAfter(kind: Kind, square: Square): number {
    const { patchWeights, countWeights, patches, stageStart } = this;
    const touched = patches.touched[square];
    const strides = patches.strides[square];
    const digit = digitOf(kind);
    const count = this.countEntries[kind];
    let sum = this.tableSum + countWeights[count + 1] - countWeights[count];
    for (let at = 0; at < touched.length; at++) {
      const entry = stageStart + patches.entries[touched[at]];
      sum += patchWeights[entry + digit * strides[at]] - patchWeights[entry];
    }
    return sum;
  }

  private unitsAfter(kind: Kind, square: Square): number {
    const { lineWeights, unitWeights, unitInputs, lines } = this;
    const touched = lines.touched[square];
    const strides = lines.strides[square];
    const digit = digitOf(kind);
    const outputs = this.turn * UNITS;
    let sum = 0;
    for (let at = 0, inputs = 0; at < touched.length; at += 2, inputs += UNITS) {
      const oldRow = lines.entries[touched[at]];
      const newRow = oldRow + digit * strides[at];
      const oldColumn = lines.entries[touched[at + 1]];
      const newColumn = oldColumn + digit * strides[at + 1];
      for (let unit = 0; unit < UNITS; unit++) {
        const rowChange = lineWeights[newRow + unit] - lineWeights[oldRow + unit];
        const columnChange = lineWeights[newColumn + unit] - lineWeights[oldColumn + unit];
        const input = unitInputs[inputs + unit] + rowChange + columnChange;
        // Twice max(0, input), without a branch that the processor would guess wrong.
        sum += unitWeights[outputs + unit] * (input + Math.abs(input));
      }
    }
    return sum / 2;
  }
}
