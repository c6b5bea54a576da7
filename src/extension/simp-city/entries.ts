// Simp City's own kinds of entry in the log.
import * as v from 'valibot';
import { dateSchema, idSchema, movesSchema } from '../../engine/record';
import { GRADES, type Grade } from '../../engine/review';
import { BUILDING_CODES } from '../../engine/simp-city/buildings';
import type { City } from '../../engine/simp-city/city';
import { DAILY_KINDS } from '../../engine/simp-city/daily';
import { seedSchema } from '../../engine/simp-city/deal';
import { simpCity } from '../../engine/simp-city/game';
import { ruleSetSchema, type RuleSet } from '../../engine/simp-city/rule-set';
import type { Par } from '../../engine/simp-city/stars';
import { dayOfDate } from '../calendar';
import { keepFirst, keepLast, type EntryType } from '../storage/log/entries';
import { countSchema } from '../storage/json';
import { MOST_CODE_UNITS } from './player-name';

/** A century. A longer run is damage, and would be slow to count. */
const LONGEST_RUN = 36_525;

const nameSchema = v.pipe(v.string(), v.maxLength(MOST_CODE_UNITS));

/** The name put to a result, under its game's ID. */
export const NAME: EntryType<{ name: string }> = {
  kind: 'name',
  schema: v.object({ name: nameSchema }),
  merge: keepLast,
};

/** A deal that has been shown, under its code, with the game that showed it first if that is known. */
export const SEEN_DEAL: EntryType<{ game: string | null }> = {
  kind: 'seen-deal',
  schema: v.object({ game: v.nullable(idSchema) }),
  merge: keepFirst,
  // Or clearing would earn a second first attempt.
  isPermanent: true,
};

/** What the advisor and a greedy player score on a deal, under its code. */
export const PAR: EntryType<Par> = {
  kind: 'par',
  schema: v.object({ par: countSchema, greedy: countSchema }),
  merge: keepFirst,
};

/** The review's grade for each move of a result, under its game's ID. */
export const GRADED: EntryType<{ grades: Grade[] }> = {
  kind: 'grades',
  schema: v.object({ grades: v.pipe(v.array(v.picklist(GRADES)), v.maxLength(simpCity.mostMoves)) }),
  merge: keepFirst,
};

const rivalSchema = v.object({
  /** The code of its deal. */
  code: v.pipe(v.string(), v.maxLength(100)),
  daily: v.optional(v.object({ kind: v.picklist(DAILY_KINDS), date: dateSchema })),
  name: v.nullable(nameSchema),
  /** What its moves made when it was pasted. */
  score: countSchema,
  moves: movesSchema(simpCity.mostMoves),
  isPractice: v.boolean(),
});
export type RivalResult = v.InferOutput<typeof rivalSchema>;

/** A pasted result, under a hash of its deal, sender and moves. */
export const RIVAL: EntryType<RivalResult> = { kind: 'rival', schema: rivalSchema, merge: keepFirst };

// The rest hold what format 1 kept, which was totals and final cities but no moves.

const oldScoreSchema = v.pipe(
  v.object({
    rules: ruleSetSchema,
    name: v.nullable(nameSchema),
    score: countSchema,
    date: dateSchema,
    seed: seedSchema,
    /** One digit a square: its building's place in the list of buildings. */
    city: v.string(),
  }),
  v.check(({ rules, city }) => fits(city, rules), 'A high score’s city does not fit its rule set.'),
);
export type OldScore = v.InferOutput<typeof oldScoreSchema>;

/** A high score, under its game's ID. */
export const OLD_SCORE: EntryType<OldScore> = { kind: 'old-score', schema: oldScoreSchema, merge: keepFirst };

export const recentScoreSchema = v.tuple([idSchema, countSchema]);
const oldTotalsSchema = v.object({
  rules: ruleSetSchema,
  games: countSchema,
  total: countSchema,
  /** Game IDs with their scores, oldest first. */
  recent: v.array(recentScoreSchema),
});

/** The statistics of one rule set. */
export const OLD_TOTALS: EntryType<v.InferOutput<typeof oldTotalsSchema>> = {
  kind: 'old-totals',
  schema: oldTotalsSchema,
  merge: keepFirst,
};

export const runSchema = v.pipe(
  v.tuple([dateSchema, dateSchema]),
  v.check(([first, last]) => first <= last && dayOfDate(last) - dayOfDate(first) < LONGEST_RUN),
);
export const oldDaySchema = v.object({ date: dateSchema, score: v.nullable(countSchema) });
const oldStreaksSchema = v.object({
  days: v.array(oldDaySchema),
  /** The first and last dates of unbroken runs of finished days. */
  runs: v.array(runSchema),
  longestStreak: countSchema,
});

/** The Daily City's last scores and streaks. */
export const OLD_STREAKS: EntryType<v.InferOutput<typeof oldStreaksSchema>> = {
  kind: 'old-streaks',
  schema: oldStreaksSchema,
  merge: keepFirst,
};

export const CITY_ENTRY_TYPES: readonly EntryType[] = [
  NAME,
  SEEN_DEAL,
  PAR,
  GRADED,
  RIVAL,
  OLD_SCORE,
  OLD_TOTALS,
  OLD_STREAKS,
];

/** The city of an old high score. */
export function unpackCity({ width, height }: RuleSet, digits: string): City {
  return { width, height, cells: [...digits].map((digit) => BUILDING_CODES[Number(digit)]) };
}

function fits(digits: string, rules: RuleSet): boolean {
  return (
    digits.length === rules.width * rules.height &&
    [...digits].every((digit) => /\d/.test(digit) && rules.buildings.includes(BUILDING_CODES[Number(digit)]))
  );
}
