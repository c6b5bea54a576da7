// What a shooter knows of the enemy's grid. Every level aims from this and nothing else.
import { allSquares, columnOf, rowOf, type Square } from '../../grid';
import { withItem } from '../../lists';
import { SEAS } from '../options';
import type { SideView } from '../view';

/** A `hit` is on a ship still afloat. Once the ship is down, its squares are `sunk`. */
export type Mark = 'unfired' | 'miss' | 'hit' | 'sunk';

export interface Chart {
  /** By square. */
  readonly marks: readonly Mark[];
  /** The sizes of the ships afloat, largest first. */
  readonly afloat: readonly number[];
}

/** What the shooter is told about one shot. */
export interface Report {
  readonly square: Square;
  readonly isHit: boolean;
  /** The squares of the ship that the shot sank, if it sank one. */
  readonly sunk?: readonly Square[];
}

export const SQUARES: readonly Square[] = allSquares(SEAS.standard);

/** The chart before any shot at ships of these sizes. */
export function blankChart(sizes: readonly number[]): Chart {
  return { marks: SQUARES.map(() => 'unfired'), afloat: [...sizes].sort((a, b) => b - a) };
}

/** The chart after one more shot. */
export function withReport(chart: Chart, { square, isHit, sunk }: Report): Chart {
  const marks = withItem(chart.marks, square, isHit ? 'hit' : 'miss');
  if (!sunk) return { marks, afloat: chart.afloat };
  for (const part of sunk) marks[part] = 'sunk';
  const wreck = chart.afloat.indexOf(sunk.length);
  return { marks, afloat: chart.afloat.filter((_, ship) => ship !== wreck) };
}

/** The chart of a grid in a view. It ignores where ships afloat lie, even if the view shows them. */
export function chartOf({ ships, shots }: SideView): Chart {
  const wrecks = ships.filter(({ isSunk }) => isSunk).map(({ squares }) => squares);
  const reports: Report[] = [...shots, ...wrecks.map((sunk) => ({ square: sunk[0], isHit: true, sunk }))];
  return reports.reduce(withReport, blankChart(ships.map(({ size }) => size)));
}

/** The squares with this mark, in reading order. */
export function marked({ marks }: Chart, mark: Mark): Square[] {
  return SQUARES.filter((square) => marks[square] === mark);
}

/** A square's colour on a chessboard, 0 or 1. Every ship longer than one square lies on both. */
export const colourOf = (square: Square): number =>
  (columnOf(SEAS.standard, square) + rowOf(SEAS.standard, square)) % 2;
