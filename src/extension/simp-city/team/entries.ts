// The team's kinds of entry in the log: pasted results, the reader's corrections to them, and the player's own ID.
import * as v from 'valibot';
import { dateSchema, idSchema, movesSchema } from '../../../engine/record';
import { DAILY_KINDS } from '../../../engine/simp-city/daily';
import { simpCity } from '../../../engine/simp-city/game';
import { PLAYER_IDS } from '../../../engine/simp-city/sharing/code';
import { nameSchema } from '../../../engine/simp-city/sharing/player-name';
import { compareNames } from '../../../engine/simp-city/team/team';
import { countSchema } from '../../storage/json';
import { keepFirst, keepLast, type EntryType } from '../../storage/log/entries';

export const playerIdSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(PLAYER_IDS));

const rivalSchema = v.object({
  /** The code of its deal. */
  code: v.pipe(v.string(), v.maxLength(100)),
  daily: v.optional(v.object({ kind: v.picklist(DAILY_KINDS), date: dateSchema })),
  name: v.nullable(nameSchema),
  /** What its moves made when it was pasted. */
  score: countSchema,
  moves: movesSchema(simpCity.mostMoves),
  isPractice: v.boolean(),
  player: v.optional(playerIdSchema),
  renames: v.optional(countSchema),
});
export type RivalResult = v.InferOutput<typeof rivalSchema>;

/** A shared result, under a hash of its deal, player and moves. Another copy can bring a later name. */
export const RIVAL: EntryType<RivalResult> = {
  kind: 'rival',
  schema: rivalSchema,
  merge: (one, other) => ({
    ...(compareNames(one, other) < 0 ? other : one),
    isPractice: one.isPractice && other.isPractice,
  }),
  isShared: true,
};

/** The player that the reader has given a result to, under the result's ID. */
export const RIVAL_OWNER: EntryType<{ player: string }> = {
  kind: 'rival-owner',
  schema: v.object({ player: idSchema }),
  merge: keepLast,
};

/** That the reader has removed a result, under its ID. */
export const RIVAL_REMOVED: EntryType = { kind: 'rival-removed', schema: v.object({}), merge: keepFirst };

/** The name that the reader has given a player, under the player's key. */
export const PLAYER_NAME: EntryType<{ name: string }> = {
  kind: 'player-name',
  schema: v.object({ name: nameSchema }),
  merge: keepLast,
};

/** That two players are one, under both their keys. */
export const PLAYER_MERGE: EntryType<{ player: string; into: string }> = {
  kind: 'player-merge',
  schema: v.object({ player: idSchema, into: idSchema }),
  merge: keepFirst,
};

/** An ID that the player has shared under. It outlasts Clear Records, or their team would meet a stranger. */
export const OWN_ID: EntryType<{ player: number }> = {
  kind: 'own-id',
  schema: v.object({ player: playerIdSchema }),
  merge: keepFirst,
  isPermanent: true,
};

/** What this installation's file in the team folder is called, under the ID "self". */
export const OWN_FILE: EntryType<{ name: string }> = {
  kind: 'own-file',
  schema: v.object({ name: v.pipe(idSchema, v.regex(/^\w+$/)) }),
  merge: keepFirst,
  isPermanent: true,
  isLocal: true,
};

export const TEAM_ENTRY_TYPES: readonly EntryType[] = [
  ...[RIVAL, RIVAL_OWNER, RIVAL_REMOVED, PLAYER_NAME, PLAYER_MERGE, OWN_ID, OWN_FILE],
];
