// How much the seeded tests do. STRESS=100 makes them a hundred times longer, and SEED=7 takes another path.

export const SEED = Number(process.env.SEED ?? 1);

/** A count that is quick by default, scaled on request. */
export const scaled = (count: number) => Math.ceil(count * Number(process.env.STRESS ?? 1));

/** Settings for fast-check. */
export const runs = (count: number) => ({ seed: SEED, numRuns: scaled(count) });
