// Seeded randomness. Game codes and daily cities rely on these exact sequences, which tests pin.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Gives a uniform whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** The same seed gives the same numbers on every machine. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Nearby seeds start out alike; a jump mixes them apart.
  generator.jump();
  return (bound) => uniformInt(generator, 0, bound - 1);
}

/** One of the items, each equally likely. */
export function pick<T>(items: readonly T[], random: Random): T {
  return items[random(items.length)];
}

/** A copy of the items in a uniformly random order. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
