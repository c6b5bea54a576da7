// The Best level: turns the chances into a shot. The constants were tuned by simulation.
import { columnOf, rowOf, type Square } from '../../grid';
import { pick, type Random } from '../../random';
import { marked, type Chart } from './chart';
import { occupancyOf, type Occupancy } from './occupancy';

const EFFORT = 100;

/**
 * By size: what finding a ship is worth, beside 1 for hitting a damaged ship again. The game lasts until
 * the last ship is found, and large ones tend to turn up during the search for small ones.
 */
const WORTH_OF_FINDING: Readonly<Record<number, number>> = { 1: 2.75, 2: 2.75, 3: 1.5, 4: 1, 5: 0.7 };
const SMALLEST_SHIP_BONUS = 1.2;
/** Every fourth diagonal is half of a chessboard colour, so searching it first costs that search nothing. */
const FOURTH_DIAGONAL_BONUS = 1.06;

/** The first shots have each square's worth raised by a random share, so that they cannot be predicted. */
const OPENING_SHOTS = 2;
const OPENING_JITTER_PERCENT = 30;

/** Every nth diagonal of the grid, which a ship of n squares must cross. */
export interface ParityPattern {
  readonly size: number;
  readonly squares: readonly Square[];
}

/** Fires where a hit is likely, leaning towards small ships and a pattern that must find them. */
export function aimBest(chart: Chart, random: Random): Square {
  const { worths } = rateSquares(chart, occupancyOf(chart, EFFORT), random);
  const unfired = marked(chart, 'unfired');
  if (chart.marks.length - unfired.length < OPENING_SHOTS)
    for (const square of unfired) worths[square] *= 1 + random(OPENING_JITTER_PERCENT + 1) / 100;
  return pickHighest(unfired, (square) => worths[square], random);
}

/** What a shot at each square is worth to Best, and the patterns that it favoured. */
export function rateSquares(
  chart: Chart,
  { damaged, unhit }: Occupancy,
  random: Random,
): { worths: number[]; patterns: ParityPattern[] } {
  const { afloat, marks } = chart;
  const worths = damaged.map((chance, square) =>
    afloat.reduce((sum, size, ship) => sum + unhit[ship][square] * WORTH_OF_FINDING[size], chance),
  );
  const patterns: ParityPattern[] = [];
  const favour = (size: number, bonus: number): void => {
    const chances = unhit[afloat.indexOf(size)];
    if (!chances?.some(Boolean)) return;
    // The ship crosses every pattern once, so the quickest has its chances packed into the fewest squares.
    const packing = (squares: Square[]): number => squares.reduce((sum, at) => sum + chances[at] ** 2, 0);
    const squares = pickHighest(diagonals(chart, size), packing, random);
    for (const square of squares) worths[square] *= bonus;
    patterns.push({ size, squares });
  };
  // No pattern helps to find a ship of one square.
  const smallest = afloat.filter((size) => size > 1).at(-1);
  if (smallest) favour(smallest, SMALLEST_SHIP_BONUS);
  if (smallest === 2 && !marks.includes('hit')) favour(4, FOURTH_DIAGONAL_BONUS);
  return { worths, patterns };
}

/** Each way to take every nth diagonal, in both slants. */
function diagonals({ sea, marks }: Chart, n: number): Square[][] {
  return [1, n - 1].flatMap((slant) => {
    const patterns = Array.from({ length: n }, (): Square[] => []);
    for (const at of marks.keys()) patterns[(columnOf(sea, at) + slant * rowOf(sea, at)) % n].push(at);
    return patterns;
  });
}

/** The item with the highest value. A tie, to within rounding, is settled at random. */
export function pickHighest<T>(items: readonly T[], valueOf: (item: T) => number, random: Random): T {
  const values = items.map(valueOf);
  const threshold = Math.max(...values) * (1 - 1e-9);
  const highest = items.filter((_, index) => values[index] >= threshold);
  return pick(highest, random);
}
