// The Best level: turns the odds into a shot. The constants were tuned by simulation.
import type { Square } from '../../grid';
import { pick, type Random } from '../../random';
import { marked, SQUARES, type Chart } from './chart';
import { oddsOf, type Odds } from './odds';
import { blankSquares } from './shadow';
import { promiseOf, stripesFor } from './stripes';

const EFFORT = 100;

/**
 * By size: what finding a ship is worth, beside 1 for hitting a damaged ship again. The game lasts until
 * the last ship is found, and large ones tend to turn up during the search for small ones.
 */
const WORTH_OF_FINDING: Readonly<Record<number, number>> = { 1: 2.75, 2: 2.75, 3: 1.5, 4: 1, 5: 0.7 };

const SMALLEST_SHIP_BONUS = 1.2;
/** Every fourth diagonal is half of one colour, so searching it first costs the chessboard search nothing. */
const WIDE_STRIPES = 4;
const WIDE_STRIPES_BONUS = 1.06;

const OPENING_SHOTS = 2;
/** In the opening each square's worth is raised by a random share, up to this. */
const OPENING_JITTER_PERCENT = 30;

/** Values this close differ only by rounding. */
const TIE = 1 - 1e-9;

/** Fires where a hit is likely, leaning towards small ships and a pattern that must find them. */
export function aimBest(chart: Chart, random: Random): Square {
  const odds = oddsOf(chart, EFFORT);
  const worths = worthOfHits(chart, odds);

  const favourStripes = (size: number, bonus: number): void => {
    const chances = chancesOfSize(chart, odds, size);
    if (!chances.some((chance) => chance > 0)) return;
    const stripes = pickHighest(stripesFor(size), (pattern) => promiseOf(pattern, chances), random);
    for (const square of stripes) worths[square] *= bonus;
  };
  // No pattern helps to find a ship of one square.
  const smallest = chart.afloat.filter((size) => size > 1).at(-1);
  if (smallest) favourStripes(smallest, SMALLEST_SHIP_BONUS);
  if (smallest === 2 && !chart.marks.includes('hit')) favourStripes(WIDE_STRIPES, WIDE_STRIPES_BONUS);

  const unfired = marked(chart, 'unfired');
  if (SQUARES.length - unfired.length < OPENING_SHOTS)
    for (const square of unfired) worths[square] *= 1 + random(OPENING_JITTER_PERCENT + 1) / 100;
  return pickHighest(unfired, (square) => worths[square], random);
}

/** By square: the chance of each kind of hit, times what that hit is worth. */
function worthOfHits({ afloat }: Chart, { damaged, unhit }: Odds): number[] {
  const worths = damaged.slice();
  afloat.forEach((size, ship) => addScaled(worths, unhit[ship], WORTH_OF_FINDING[size]));
  return worths;
}

/** By square: the chance that an unhit ship of this size is there. */
function chancesOfSize({ afloat }: Chart, { unhit }: Odds, size: number): number[] {
  const chances = blankSquares();
  for (const [ship, shipSize] of afloat.entries()) if (shipSize === size) addScaled(chances, unhit[ship], 1);
  return chances;
}

function addScaled(totals: number[], amounts: readonly number[], scale: number): void {
  for (let at = 0; at < totals.length; at++) totals[at] += amounts[at] * scale;
}

/** The item with the highest value. Chance settles a tie, so that no side of the grid is favoured. */
function pickHighest<T>(items: readonly T[], valueOf: (item: T) => number, random: Random): T {
  const values = items.map(valueOf);
  const highest = Math.max(...values);
  return pick(
    items.filter((_, index) => values[index] >= highest * TIE),
    random,
  );
}
