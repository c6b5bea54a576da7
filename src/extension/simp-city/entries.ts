// Simp City's own kinds of entry in the log.
import * as v from 'valibot';
import { dateSchema, idSchema, movesSchema } from '../../engine/record';
import { DAILY_KINDS } from '../../engine/simp-city/daily';
import { simpCity } from '../../engine/simp-city/game';
import type { Par } from '../../engine/simp-city/stars';
import { keepFirst, keepLast, type EntryType } from '../storage/log/entries';
import { countSchema } from '../storage/json';
import { MOST_CODE_UNITS } from './player-name';

const nameSchema = v.pipe(v.string(), v.maxLength(MOST_CODE_UNITS));

/** The name put to a result, under its game's ID. */
export const NAME: EntryType<{ name: string }> = {
  kind: 'name',
  schema: v.object({ name: nameSchema }),
  merge: keepLast,
};

/** A deal that has been shown, under its `drawsCode`, with the game that showed it first if that is known. */
export const SEEN_DEAL: EntryType<{ game: string | null }> = {
  kind: 'seen-deal',
  schema: v.object({ game: v.nullable(idSchema) }),
  merge: keepFirst,
  // Or clearing would earn a second first attempt.
  isPermanent: true,
};

const parSchema = v.object({ par: countSchema, greedy: countSchema });

/** What the advisor and a greedy player score on a deal, under its code. */
export const PAR: EntryType<Par> = {
  kind: 'par',
  schema: parSchema,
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

/** A day on which a daily was finished, known only from the digest, under its date. */
export const SYNCED_DAY: EntryType = { kind: 'synced-day', schema: v.object({}), merge: keepFirst };

export const syncedScoreSchema = v.object({
  score: countSchema,
  par: v.optional(parSchema),
  isPractice: v.boolean(),
});
export type SyncedScore = v.InferOutput<typeof syncedScoreSchema>;

/** A daily's score that is known only from the digest, under its date and kind. */
export const SYNCED_SCORE: EntryType<SyncedScore> = {
  kind: 'synced-score',
  schema: syncedScoreSchema,
  merge: (earlier, later) => (earlier.par || earlier.score !== later.score ? earlier : later),
};

export const CITY_ENTRY_TYPES: readonly EntryType[] = [NAME, SEEN_DEAL, PAR, RIVAL, SYNCED_DAY, SYNCED_SCORE];
