// Improves a way to finish a city, by simulated annealing.
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { BuildOrder } from './build-order';
import type { CachedScore } from './cached-score';
import { finishOf, highest, type FaceUpPosition, type Finish } from './finish';

/**
 * The temperature is given as the chance of accepting the loss of one point. A larger loss takes a power of that,
 * which needs no `Math.exp`, whose last digit may differ between JavaScript engines.
 */
export interface Schedule {
  readonly firstChance: number;
  readonly lastChance: number;
  readonly steps: number;
}

/** One random number makes a whole step: this many bits for each of two turns, and two for each change of offer. */
const TURN_BITS = 14;
const TURN_MASK = 2 ** TURN_BITS - 1;

/** The largest loss that a step may make. */
function tolerance(generator: RandomGenerator, chance: number): number {
  const roll = ((generator.next() >>> 0) + 1) / 2 ** 32;
  let loss = 0;
  for (let odds = chance; roll < odds; odds *= chance) loss++;
  return loss;
}

/**
 * The best finish met in one run from `first`. A step exchanges the squares of two turns and may change the offer
 * that each takes, or changes the offer of one turn. It is dropped if the order would be illegal.
 */
export function anneal(
  { city, draws }: FaceUpPosition,
  first: Finish,
  { firstChance, lastChance, steps }: Schedule,
  score: CachedScore,
  generator: RandomGenerator,
): Finish {
  const order = new BuildOrder(
    city,
    first.builds.map(({ square }) => square),
  );
  const { squares } = order;
  const kinds = Uint8Array.from(draws, (code) => score.codes.indexOf(code));
  /** By turn: the place in `draws` of the offer that it takes. */
  const taken = Uint8Array.from(first.builds, ({ building }, turn) => draws.indexOf(building, 2 * turn));
  function switchOffer(turn: number, isSwitched: boolean): void {
    taken[turn] ^= Number(isSwitched);
    score.set(squares[turn], kinds[taken[turn]]);
  }

  city.cells.forEach((code, square) => code && score.set(square, score.codes.indexOf(code)));
  squares.forEach((_, turn) => switchOffer(turn, false));
  let { total, builds } = first;
  let most = total;
  for (let step = 0; step < steps; step++) {
    const bits = generator.next();
    const one = ((bits & TURN_MASK) * squares.length) >> TURN_BITS;
    const other = (((bits >> TURN_BITS) & TURN_MASK) * squares.length) >> TURN_BITS;
    if (one !== other && !order.trySwap(Math.min(one, other), Math.max(one, other))) continue;
    const switchesOne = one === other || ((bits >> (2 * TURN_BITS)) & 3) === 0;
    const switchesOther = one !== other && bits >>> (2 * TURN_BITS + 2) === 0;
    switchOffer(one, switchesOne);
    switchOffer(other, switchesOther);
    const loss = total - score.total();
    if (loss > 0 && loss > tolerance(generator, firstChance + ((lastChance - firstChance) * step) / steps)) {
      order.swap(one, other);
      switchOffer(one, switchesOne);
      switchOffer(other, switchesOther);
      continue;
    }
    total -= loss;
    if (total > most) {
      most = total;
      builds = Array.from(squares, (square, turn) => ({ building: draws[taken[turn]], square }));
    }
  }
  return highest([first, finishOf(city, builds)]);
}
