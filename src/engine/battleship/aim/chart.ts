// What a shooter knows of the enemy's grid. Every level aims from this and nothing else.
import { allSquares, neighbours, type Size, type Square } from '../../grid';
import { withItem } from '../../lists';
import { squaresAround } from '../layout';
import type { BattleshipView, SideView } from '../view';

/** A `hit` is on a ship still afloat. Under no touching, the unfired squares around a `sunk` one are `clear`. */
export type ShotState = 'unfired' | 'miss' | 'hit' | 'sunk' | 'clear';

export interface Chart {
  readonly sea: Size;
  readonly noTouching: boolean;
  /** By square. */
  readonly marks: readonly ShotState[];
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

/** The chart before any shot at ships of these sizes. */
export function blankChart(sea: Size, sizes: readonly number[], noTouching: boolean): Chart {
  const marks = allSquares(sea).map((): ShotState => 'unfired');
  return { sea, noTouching, marks, afloat: [...sizes].sort((a, b) => b - a) };
}

/** The chart after one more shot. */
export function withReport(chart: Chart, { square, isHit, sunk }: Report): Chart {
  const marks = withItem(chart.marks, square, isHit ? 'hit' : 'miss');
  if (!sunk) return { ...chart, marks };
  for (const part of sunk) marks[part] = 'sunk';
  if (chart.noTouching)
    for (const near of squaresAround(chart.sea, sunk)) if (marks[near] === 'unfired') marks[near] = 'clear';
  const wreck = chart.afloat.indexOf(sunk.length);
  return { ...chart, marks, afloat: chart.afloat.filter((_, ship) => ship !== wreck) };
}

/** The chart of one grid of a view. It ignores where ships afloat lie, even if the view shows them. */
export function chartOf({ width, height, noTouching }: BattleshipView, { ships, shots }: SideView): Chart {
  const wrecks = ships.filter(({ isSunk }) => isSunk).map(({ squares }) => squares);
  const reports: Report[] = [...shots, ...wrecks.map((sunk) => ({ square: sunk[0], isHit: true, sunk }))];
  const sizes = ships.map(({ size }) => size);
  return reports.reduce(withReport, blankChart({ width, height }, sizes, noTouching));
}

/** The squares with this mark, in reading order. */
export function marked({ marks }: Chart, mark: ShotState): Square[] {
  return [...marks.keys()].filter((square) => marks[square] === mark);
}

/** The hits on ships afloat that are next to a square. */
export function hitsBeside({ sea, marks }: Chart, square: Square): Square[] {
  return neighbours(sea, square).filter((neighbour) => marks[neighbour] === 'hit');
}

/** Whether a square continues a straight line of two or more hits. */
export function extendsLine(chart: Chart, square: Square): boolean {
  return hitsBeside(chart, square).some((hit) => hitsBeside(chart, hit).includes(hit + (hit - square)));
}
