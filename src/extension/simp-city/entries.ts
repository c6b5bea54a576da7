// Simp City's own kinds of entry in the log.
import * as v from 'valibot';
import { idSchema } from '../../engine/record';
import { nameSchema } from '../../engine/simp-city/sharing/player-name';
import type { Par } from '../../engine/simp-city/stars';
import { keepFirst, keepLast, type EntryType } from '../storage/log/entries';
import { countSchema } from '../storage/json';
import { TEAM_ENTRY_TYPES } from './team/entries';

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

export const CITY_ENTRY_TYPES: readonly EntryType[] = [
  NAME,
  SEEN_DEAL,
  PAR,
  SYNCED_DAY,
  SYNCED_SCORE,
  ...TEAM_ENTRY_TYPES,
];
