// Dealing: the order in which buildings leave the pool.
import * as v from 'valibot';
import { seededRandom, shuffled } from '../random';
import { BUILDING_CODES, type BuildingCode } from './city';
import { copiesOfEach, turnsOf, type RuleSet } from './rule-set';

/** As many seeds as fit in a game code. */
export const SEED_COUNT = 2 ** 28;

export interface Deal {
  /** Kept for the game's code. Play follows `draws` alone. */
  readonly seed: number;
  /** Two for each turn. */
  readonly draws: readonly BuildingCode[];
}

/** All that a deal follows from, and all that a game code holds. */
export interface CodedDeal {
  readonly rules: RuleSet;
  readonly seed: number;
}

export const seedSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SEED_COUNT - 1));

export const dealSchema: v.GenericSchema<unknown, Deal> = v.object({
  seed: seedSchema,
  draws: v.array(v.picklist(BUILDING_CODES)),
});

/** Shuffles the pool. Codes and daily cities depend on this never changing. */
export function deal(rules: RuleSet, anySeed: number): Deal {
  const seed = anySeed % SEED_COUNT;
  const pool = rules.buildings.flatMap((code) => Array<BuildingCode>(copiesOfEach(rules)).fill(code));
  return { seed, draws: shuffled(pool, seededRandom(seed)).slice(0, 2 * turnsOf(rules)) };
}

/** Whether the draws fill the city and could have come from its pool. */
export function fitsRuleSet({ draws }: Deal, rules: RuleSet): boolean {
  const counts = rules.buildings.map((code) => draws.filter((drawn) => drawn === code).length);
  return (
    draws.length === 2 * turnsOf(rules) &&
    draws.every((code) => rules.buildings.includes(code)) &&
    counts.every((count) => count <= copiesOfEach(rules))
  );
}
