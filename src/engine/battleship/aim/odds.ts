// Where the ships afloat are likely to be, if every whole fleet that fits the chart is equally likely.
import { marked, type Chart } from './chart';
import { addAt, blankSquares } from './shadow';
import { completions, explainHits, totalWeight, type Sketch } from './sketches';
import { leewaysOf, type Leeway } from './spans';
import { spreadUnplaced } from './spread';

/** Chances by square. Only those of unfired squares mean anything. */
export interface Odds {
  /** That a ship which has been hit is there. */
  readonly damaged: number[];
  /** By ship afloat: that it is there and has not been hit. Ships of one size may pool their chances. */
  readonly unhit: readonly number[][];
}

const MOST_SKETCHES = 20_000;
const WIDENING = 8;

/**
 * Exact if at most `effort` fleets could fit the chart, and a close estimate otherwise.
 * Throws if no fleet fits it.
 */
export function oddsOf(chart: Chart, effort: number): Odds {
  const leeways = leewaysOf(chart);
  const sketches = viableSketches(chart, leeways, effort);
  if (mostFleets(leeways, sketches) <= effort) {
    const fleets = sketches.flatMap((sketch) => [...completions(leeways, sketch)]);
    return countFleets(chart, fleets);
  }
  return spreadUnplaced(leeways, sketches);
}

/** By square: the chance that a shot there hits. */
export function hitChances({ marks }: Chart, { damaged, unhit }: Odds): number[] {
  const anyShip = (square: number): number =>
    unhit.reduce((sum, ship) => sum + ship[square], damaged[square]);
  return marks.map((mark, square) => (mark === 'unfired' ? Math.min(anyShip(square), 1) : 0));
}

/** Throws if no fleet fits the chart. */
export function checkExplainable(chart: Chart): void {
  viableSketches(chart, leewaysOf(chart), WIDENING);
}

/** Explanations of the hits, of which at least one leaves room for the other ships. */
function viableSketches(chart: Chart, leeways: readonly Leeway[], effort: number): Sketch[] {
  const hits = marked(chart, 'hit');
  // A small sample can miss the only explanations that work, so a larger one is tried before giving up.
  for (let limit = effort; ; limit *= WIDENING) {
    const sketches = explainHits(leeways, hits, Math.min(limit, MOST_SKETCHES));
    if (sketches.some((sketch) => !completions(leeways, sketch).next().done)) return sketches;
    if (limit >= MOST_SKETCHES || hits.length === 0) throw new Error('No fleet fits these shots.');
  }
}

function mostFleets(leeways: readonly Leeway[], sketches: readonly Sketch[]): number {
  const ways = ({ spans }: Sketch): number =>
    leeways.reduce((product, { unhit }, ship) => (spans[ship] ? product : product * unhit.length), 1);
  return sketches.reduce((sum, sketch) => sum + ways(sketch), 0);
}

function countFleets({ marks, afloat }: Chart, fleets: readonly Sketch[]): Odds {
  const odds = { damaged: blankSquares(), unhit: afloat.map(blankSquares) };
  const total = totalWeight(fleets);
  for (const { spans, weight } of fleets) {
    for (const [ship, span] of spans.entries()) {
      const squares = span?.squares ?? [];
      const isDamaged = squares.some((square) => marks[square] === 'hit');
      addAt(isDamaged ? odds.damaged : odds.unhit[ship], squares, weight / total);
    }
  }
  return odds;
}
