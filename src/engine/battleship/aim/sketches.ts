// Partly placed fleets: listing the ways to account for the hits, and filling in the other ships.
import type { Square } from '../../grid';
import { overlap, type Leeway, type Span } from './spans';

/** Some of the ships afloat, placed without overlap. */
export interface Sketch {
  /** By ship; null for one that is not placed. */
  readonly spans: readonly (Span | null)[];
  /** Proportional to the number of fleets that it stands for, counting overlaps of unplaced ships. */
  readonly weight: number;
}

/** The number of ways that a sketch's weight allows for a ship that it has not placed. */
const waysUnplaced = ({ unhit }: Leeway): number => Math.max(unhit.length, 1);

/**
 * The ways for ships to cover all the hits, whether those are on one ship or on several that touch.
 * If there are more than `limit`, a fair sample of them.
 */
export function explainHits(leeways: readonly Leeway[], hits: readonly Square[], limit: number): Sketch[] {
  let sketches: Sketch[] = [{ spans: leeways.map(() => null), weight: 1 }];
  for (const hit of hits) {
    const through = leeways.map(({ damaged }) => damaged.filter(({ squares }) => squares.includes(hit)));
    const extended: Sketch[] = [];
    for (const sketch of sketches) {
      if (sketch.spans.some((span) => span?.squares.includes(hit))) {
        extended.push(sketch);
        continue;
      }
      for (const [ship, spans] of through.entries()) {
        if (sketch.spans[ship]) continue;
        const share = 1 / waysUnplaced(leeways[ship]);
        for (const span of spans) if (fits(sketch, span)) extended.push(placed(sketch, ship, span, share));
      }
    }
    sketches = thinned(extended, limit);
  }
  return sketches;
}

/** Every whole fleet that adds ships on unfired squares to a sketch. */
export function* completions(leeways: readonly Leeway[], sketch: Sketch): Generator<Sketch> {
  // Twins, ships of one size, take spans in list order only; the weight counts the other orders.
  function* fill(partial: Sketch, firstSpan: number, twinRank: number): Generator<Sketch> {
    const ship = partial.spans.indexOf(null);
    if (ship < 0) return yield partial;
    const { size, unhit } = leeways[ship];
    const isTwinNext = leeways[partial.spans.indexOf(null, ship + 1)]?.size === size;
    for (let index = firstSpan; index < unhit.length; index++) {
      if (!fits(partial, unhit[index])) continue;
      const next = placed(partial, ship, unhit[index], twinRank / unhit.length);
      yield* isTwinNext ? fill(next, index + 1, twinRank + 1) : fill(next, 0, 1);
    }
  }
  if (leeways.every(({ unhit }, ship) => sketch.spans[ship] || unhit.length > 0)) yield* fill(sketch, 0, 1);
}

/** The sum of the sketches' weights. */
export const totalWeight = (sketches: readonly Sketch[]): number =>
  sketches.reduce((sum, { weight }) => sum + weight, 0);

function fits({ spans }: Sketch, span: Span): boolean {
  for (const other of spans) if (other && overlap(span, other)) return false;
  return true;
}

function placed({ spans, weight }: Sketch, ship: number, span: Span, share: number): Sketch {
  const copy = spans.slice();
  copy[ship] = span;
  return { spans: copy, weight: weight * share };
}

/** About `limit` sketches: the heavy ones as they are, and one light one for each step of weight. */
function thinned(sketches: Sketch[], limit: number): Sketch[] {
  if (sketches.length <= limit) return sketches;
  const evenShare = totalWeight(sketches) / limit;
  const light = sketches.filter(({ weight }) => weight < evenShare);
  const step = totalWeight(light) / Math.max(limit - (sketches.length - light.length), 1);
  const kept: Sketch[] = [];
  let owed = step / 2;
  for (const sketch of sketches) {
    if (sketch.weight >= step) kept.push(sketch);
    else if ((owed += sketch.weight) >= step) {
      kept.push({ spans: sketch.spans, weight: step });
      owed -= step;
    }
  }
  return kept;
}
