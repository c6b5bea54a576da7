// Weights that depend on a kind, a size, and how many more of that kind are likely to be offered.
import { KINDS, type Board, type Kind } from '../board';

/** Each level of supply but the last ends at one of these numbers of offers. */
const LEVEL_ENDS = [0, 1, 2, 3.5, 5];
const LEVELS = LEVEL_ENDS.length + 1;
/** Sizes from this up look alike. */
const LARGE = 10;
const SIZES = LARGE + 1;
/** Every level learns from every example, so that none is short of them. Its own level learns this much more. */
const OWN_LEVEL_RATE = 2;

/** A kind at one level of supply. */
export type Supply = number;

/** The supply of a kind, if this many turns are still to be drawn from the board's pool. */
export function supplyOf(board: Board, kind: Kind, turns: number): Supply {
  const offers = turns === 0 ? 0 : (2 * turns * board.pool[kind]) / board.poolSize();
  let level = 0;
  while (level < LEVEL_ENDS.length && offers > LEVEL_ENDS[level]) level++;
  return kind * LEVELS + level;
}

export class SupplyTable {
  readonly weights = new Float64Array(KINDS * LEVELS * SIZES);

  at(supply: Supply, size: number): number {
    return this.weights[supply * SIZES + Math.min(size, LARGE)];
  }

  /** What all the members of a group, run or count of this size get from the table. */
  total(supply: Supply, size: number): number {
    return size * this.at(supply, size);
  }

  adjust(supply: Supply, size: number, step: number): void {
    const first = supply - (supply % LEVELS);
    for (let other = first; other < first + LEVELS; other++) {
      this.weights[other * SIZES + Math.min(size, LARGE)] +=
        other === supply ? (1 + OWN_LEVEL_RATE) * step : step;
    }
  }
}
