// Where each ship afloat could lie, going by the chart and ignoring the other ships.
import type { Square } from '../../grid';
import { placementsFor, squaresAround, squaresOf } from '../layout';
import type { Chart } from './chart';

export interface Placement {
  /** Its place in the list of all placements of its size. */
  readonly index: number;
  readonly squares: readonly Square[];
  /** By square: whether it keeps other ships off, by lying there or, under no touching, beside it. */
  readonly blocks: readonly boolean[];
  /** By size: the indices of the placements that it rules out, filled in on first use. */
  readonly clashes: (readonly number[])[];
}

/** One ship's placements. */
export interface Placements {
  readonly size: number;
  /** On unfired squares only. */
  readonly unhit: readonly Placement[];
  /** On both hits and unfired squares. A ship on hits alone would have sunk. */
  readonly damaged: readonly Placement[];
}

const cache: Record<string, readonly Placement[]> = {};

/** Every placement of a ship of this size, whatever has been fired. */
export function allPlacements({ sea, noTouching, marks }: Chart, size: number): readonly Placement[] {
  return (cache[`${sea.width} ${sea.height} ${noTouching} ${size}`] ??= placementsFor(sea, size).map(
    (placement, index) => {
      const squares = squaresOf(sea, placement, size);
      const blocked = noTouching ? [...squares, ...squaresAround(sea, squares)] : squares;
      return { index, squares, blocks: marks.map((_, square) => blocked.includes(square)), clashes: [] };
    },
  ));
}

/** The placements of each ship afloat, in the chart's order. */
export function placementsOn(chart: Chart): Placements[] {
  return chart.afloat.map((size) => {
    const [unhit, damaged]: Placement[][] = [[], []];
    for (const placement of allPlacements(chart, size)) {
      let [unfired, hits] = [0, 0];
      for (const square of placement.squares) {
        if (chart.marks[square] === 'unfired') unfired++;
        else if (chart.marks[square] === 'hit') hits++;
      }
      if (unfired > 0 && unfired + hits === size) (hits > 0 ? damaged : unhit).push(placement);
    }
    return { size, unhit, damaged };
  });
}

/** Whether two ships cannot both lie there. */
export function clash({ blocks }: Placement, { squares }: Placement): boolean {
  for (const square of squares) if (blocks[square]) return true;
  return false;
}

/** The indices of the placements of one size that clash with this one. */
export function clashesOf(chart: Chart, placement: Placement, size: number): readonly number[] {
  return (placement.clashes[size] ??= allPlacements(chart, size)
    .filter((other) => clash(placement, other))
    .map(({ index }) => index));
}
