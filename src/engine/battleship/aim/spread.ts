// Estimates the odds when there are too many fleets to count, by weighing the ships' overlaps in pairs.
import type { Odds } from './odds';
import {
  addAt,
  blankShadow,
  blankSquares,
  cast,
  clashWithShadow,
  clashWithSpan,
  evenShadow,
  type Shadow,
} from './shadow';
import { totalWeight, type Sketch } from './sketches';
import type { Leeway, Span } from './spans';

/** Rounding can leave a certain overlap just short of 1. Less room than this is none. */
const LEAST_ROOM = 1e-9;

/** The odds over all the fleets that add the unplaced ships to the sketches. */
export function spreadUnplaced(leeways: readonly Leeway[], sketches: readonly Sketch[]): Odds {
  const shadows = leeways.map(({ unhit }) => evenShadow(unhit));
  const weighed = weighByRoom(leeways, shadows, sketches);
  const damaged = blankSquares();
  for (const { spans, weight } of weighed)
    for (const span of spans) if (span) addAt(damaged, span.squares, weight);
  return { damaged, unhit: leeways.map(({ unhit }, ship) => spreadShip(ship, unhit, shadows, weighed)) };
}

/** The sketches with their chances as weights: one that crowds the unplaced ships is less likely. */
function weighByRoom(
  leeways: readonly Leeway[],
  shadows: readonly Shadow[],
  sketches: readonly Sketch[],
): Sketch[] {
  if (sketches.length === 1) return [{ spans: sketches[0].spans, weight: 1 }];
  const apart = shadows.map((shadow, ship) =>
    shadows.slice(0, ship).map((other) => 1 - clashWithShadow(shadow, other)),
  );
  const weighed = sketches.map(({ spans, weight }) => {
    for (let ship = 0; ship < spans.length; ship++) {
      if (spans[ship]) continue;
      weight *= leeways[ship].unhit.length > 0 ? roomBeside(spans, shadows[ship]) : 0;
      for (let other = 0; other < ship; other++) if (!spans[other]) weight *= room(apart[ship][other]);
    }
    return { spans, weight };
  });
  const total = totalWeight(weighed);
  return weighed
    .filter(({ weight }) => weight > 0)
    .map(({ spans, weight }) => ({ spans, weight: weight / total }));
}

const room = (share: number): number => (share < LEAST_ROOM ? 0 : share);

/** The share of a ship's positions that keep clear of the placed ships. */
function roomBeside(spans: Sketch['spans'], shadow: Shadow): number {
  let share = 1;
  for (const span of spans) if (span) share *= room(1 - clashWithSpan(shadow, span));
  return share;
}

/** The rest of the fleet, as it is in the sketches that leave one ship unplaced. */
interface Surroundings {
  /** The shadow of the placed ships. */
  readonly placed: Shadow;
  /** By ship: the chance that it is unplaced too. */
  readonly unplaced: readonly number[];
}

function surroundingsOf(ship: number, shadow: Shadow, sketches: readonly Sketch[]): Surroundings {
  // The weights already allow for this ship's room. Left in, that would count twice.
  const weights = sketches.map(({ spans, weight }) => weight / roomBeside(spans, shadow));
  const total = weights.reduce((sum, weight) => sum + weight);
  const placed = blankShadow();
  const unplaced = sketches[0].spans.map(() => 0);
  sketches.forEach(({ spans }, index) => {
    for (let other = 0; other < spans.length; other++) {
      const span = spans[other];
      if (span) cast(placed, span, weights[index] / total);
      else if (other !== ship) unplaced[other] += weights[index] / total;
    }
  });
  return { placed, unplaced };
}

/** By square: the chance that a ship is there unhit. Each span counts by its chance of missing the others. */
function spreadShip(
  ship: number,
  spans: readonly Span[],
  shadows: readonly Shadow[],
  weighed: readonly Sketch[],
): number[] {
  const chances = blankSquares();
  const sketches = weighed.filter((sketch) => !sketch.spans[ship]);
  if (sketches.length === 0) return chances;

  const { placed, unplaced } = surroundingsOf(ship, shadows[ship], sketches);
  let total = 0;
  for (const span of spans) {
    let weight = room(1 - clashWithSpan(placed, span));
    for (let other = 0; other < shadows.length; other++)
      if (unplaced[other] > 0) weight *= room(1 - unplaced[other] * clashWithSpan(shadows[other], span));
    addAt(chances, span.squares, weight);
    total += weight;
  }
  const scale = total > 0 ? totalWeight(sketches) / total : 0;
  for (let square = 0; square < chances.length; square++) chances[square] *= scale;
  return chances;
}
