// Simp City's own kinds of entry in the log.
import * as v from 'valibot';
import { dateSchema, idSchema, movesSchema } from '../../engine/record';
import { GRADES } from '../../engine/review';
import { BUILDING_CODES } from '../../engine/simp-city/buildings';
import { seedSchema } from '../../engine/simp-city/deal';
import { simpCity } from '../../engine/simp-city/game';
import { ruleSetSchema } from '../../engine/simp-city/rule-set';
import { nameSchema } from '../../engine/simp-city/sharing/player-name';
import { entryType, keepLast, type EntryType } from '../storage/log/entries';
import { countSchema } from '../storage/json';
import { TEAM_ENTRY_TYPES } from './team/entries';

/** The name put to a result, under its game's ID. */
export const NAME = entryType('name', v.object({ name: nameSchema }), { merge: keepLast });

export const ownNameSchema = v.object({ name: nameSchema, nameRevision: countSchema });
export type OwnName = v.InferOutput<typeof ownNameSchema>;

/** The name that has been changed more often, so that two machines agree without a clock. */
export const laterName = <T extends OwnName>(one: T, other: T): T =>
  (one.nameRevision - other.nameRevision || Number(one.name >= other.name)) > 0 ? one : other;

/** The player's name, under the ID "self". */
export const OWN_NAME = entryType('own-name', ownNameSchema, { merge: laterName, isPermanent: true });

/** A deal that has been shown, under its `drawsCode`, with the game that showed it first if that is known. */
export const SEEN_DEAL = entryType('seen-deal', v.object({ game: v.nullable(idSchema) }), {
  // Or clearing would earn a second first attempt.
  isPermanent: true,
});

/** What the advisor scores on a deal, under the deal's key. */
export const PAR = entryType('par', v.object({ par: countSchema }));

const movesOfCity = movesSchema(simpCity.mostMoves);

/** The best city that a search has found on a deal, under the deal's key. Its `aim` is the first score found. */
export const BEST = entryType(
  'best',
  v.object({ total: countSchema, moves: movesOfCity, aim: countSchema }),
  {
    merge: (one, other) => ({
      ...(one.total < other.total ? other : one),
      aim: Math.min(one.aim, other.aim),
    }),
  },
);

/** The review's grade for each move of a result, under its game's ID, so that it can be shared at once. */
export const GRADED = entryType(
  'grades',
  v.object({ grades: v.pipe(v.array(v.picklist(GRADES)), v.maxLength(simpCity.mostMoves)) }),
);

/** The latest moves to solve a lesson, under its ID. */
export const SOLVED_LESSON = entryType('solved-lesson', v.object({ moves: movesOfCity }), {
  merge: keepLast,
});

// These stand for games that have no result in the log, such as those played on another machine.

/** A day on which a daily was finished, under its date. */
export const FINISHED_DAY = entryType('synced-day', v.object({}));

export const dailyScoreSchema = v.object({
  score: countSchema,
  par: v.optional(countSchema),
  isPractice: v.boolean(),
});
export type DailyScore = v.InferOutput<typeof dailyScoreSchema>;

/** Of two scores on one daily, a ranked one stands, and then the lower, so that a second attempt gains nothing. */
export const standingScore = <T extends DailyScore>(one: T, other: T): T =>
  (Number(other.isPractice) - Number(one.isPractice) ||
    other.score - one.score ||
    (one.par ?? 0) - (other.par ?? 0)) >= 0
    ? one
    : other;

/** A daily's score, under its date and kind. */
export const DAILY_SCORE = entryType('synced-score', dailyScoreSchema, { merge: standingScore });

/** The days and dailies that Clear Records removed here. Another machine still has them in the digest. */
export const CLEARED_DAYS = entryType('cleared-days', v.object({ keys: v.array(v.string()) }), {
  isPermanent: true,
  isLocal: true,
});

/** The length of a streak whose days are not all known. */
export const LONGEST_STREAK = entryType('longest-streak', v.object({ days: countSchema }), {
  merge: (one, other) => (one.days < other.days ? other : one),
});

const bareScoreSchema = v.pipe(
  v.object({
    rules: ruleSetSchema,
    name: v.nullable(v.pipe(v.string(), v.maxLength(400))),
    score: countSchema,
    date: dateSchema,
    seed: seedSchema,
    /** A digit a square: the building's place in the list of buildings. */
    city: v.pipe(v.string(), v.digits()),
  }),
  v.check(
    ({ rules, city }) =>
      city.length === rules.width * rules.height &&
      [...city].every((digit) => rules.buildings.includes(BUILDING_CODES[Number(digit)])),
  ),
);
export type BareScore = v.InferOutput<typeof bareScoreSchema>;

/** A high score whose city is known, though its moves are not, under its game's ID. */
export const BARE_SCORE = entryType('old-score', bareScoreSchema);

export const recentScoreSchema = v.tuple([idSchema, countSchema]);
const totalsSchema = v.object({
  rules: ruleSetSchema,
  games: countSchema,
  total: countSchema,
  /** IDs and scores, oldest first. */
  recent: v.array(recentScoreSchema),
});

/** The count and sum of some games under one rule set. Counts only grow, so the larger includes the smaller. */
export const TOTALS = entryType('old-totals', totalsSchema, {
  merge: (one, other) => (one.games < other.games ? other : one),
});

export const CITY_ENTRY_TYPES: readonly EntryType[] = [
  ...[NAME, OWN_NAME, SEEN_DEAL, PAR, BEST, GRADED, SOLVED_LESSON],
  ...[FINISHED_DAY, DAILY_SCORE, CLEARED_DAYS, LONGEST_STREAK, BARE_SCORE, TOTALS],
  ...TEAM_ENTRY_TYPES,
];
