// The classic network with what only training needs: first weights, and a step of gradient descent.
import type { Random } from '../../src/engine/random';
import * as boards from '../../src/engine/simp-city/advisor/board';
import * as networks from '../../src/engine/simp-city/advisor/expectimax/network';

// Under tsx every use of an imported name calls a getter, which the inner loops cannot afford.
const { EMPTY, KINDS } = boards;
const { LINES, Network, UNITS } = networks;

const TABLE_RATE = 0.004;
const INPUT_RATE = 0.004;
const OUTPUT_RATE = 0.0002;
/** Larger errors count as this many points, so that one freak game cannot upset the weights. */
const LARGEST_ERROR = 5;

/** Hopeful, so that untried cities look worth trying. */
const FIRST_ESTIMATE = 62;
const FIRST_INPUT_SPREAD = 0.1;
const FIRST_OUTPUT = 0.3;
const RANDOM_STEPS = 1000;

export class Learner extends Network {
  constructor(random: Random) {
    super();
    this.countWeights.fill(FIRST_ESTIMATE / KINDS);
    this.unitWeights.set(this.unitWeights.map((_, unit) => (unit % 2 === 0 ? -FIRST_OUTPUT : FIRST_OUTPUT)));
    this.scatterLineWeights(random);
  }

  /** Moves the estimate for a board that was just built on towards `target`. `pace` is 1 at most. */
  learn(board: boards.Board, target: number, pace: number): void {
    this.load(board, board.built - 1);
    const error = Math.max(-LARGEST_ERROR, Math.min(LARGEST_ERROR, target - this.estimate()));
    this.adjustTables(error * pace * TABLE_RATE);
    this.adjustUnits(error * pace);
  }

  private estimate(): number {
    const { unitInputs, unitWeights } = this;
    const outputs = this.turn * UNITS;
    let sum = 0;
    for (let inputs = 0; inputs < unitInputs.length; inputs += UNITS) {
      for (let unit = 0; unit < UNITS; unit++) {
        const input = unitInputs[inputs + unit];
        sum += unitWeights[outputs + unit] * (input + Math.abs(input));
      }
    }
    return this.tableSum + sum / 2;
  }

  private adjustTables(step: number): void {
    const { entries } = this.patches;
    for (let at = 0; at < entries.length; at++) this.patchWeights[this.stageStart + entries[at]] += step;
    for (let kind = 0; kind < KINDS; kind++) this.countWeights[this.countEntries[kind]] += step;
  }

  private adjustUnits(error: number): void {
    const { lineWeights, poolWeights, poolEntries, unitInputs, unitWeights } = this;
    const { entries } = this.lines;
    const outputs = this.turn * UNITS;
    for (let unit = 0; unit < UNITS; unit++) {
      const step = error * INPUT_RATE * unitWeights[outputs + unit];
      let poolStep = 0;
      let output = 0;
      for (let first = 0, at = unit; first < entries.length; first += LINES.length, at += UNITS) {
        if (unitInputs[at] <= 0) continue;
        for (let line = first; line < first + LINES.length; line++) lineWeights[entries[line] + unit] += step;
        poolStep += step;
        output += unitInputs[at];
      }
      for (let kind = 0; kind < KINDS; kind++) poolWeights[poolEntries[kind] + unit] += poolStep;
      unitWeights[outputs + unit] += error * OUTPUT_RATE * output;
    }
  }

  /** Each entry starts as a sum of random terms for its squares, so that similar lines start alike. */
  private scatterLineWeights(random: Random): void {
    const contents = EMPTY + 1;
    const terms = Array.from(
      { length: LINES.length * LINES[0].length * contents * UNITS },
      () => (random(2 * RANDOM_STEPS + 1) / RANDOM_STEPS - 1) * FIRST_INPUT_SPREAD,
    );
    let at = 0;
    for (const line of LINES) {
      for (let entry = 0; entry < contents ** line.length; entry++) {
        for (let unit = 0; unit < UNITS; unit++, at++) {
          for (const [place, square] of line.entries()) {
            const digit = Math.floor(entry / contents ** place) % contents;
            this.lineWeights[at] += terms[(square * contents + digit) * UNITS + unit];
          }
        }
      }
    }
  }
}
