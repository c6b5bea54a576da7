// The team's kinds of entry in the log: pasted results, the reader's corrections to them, and the player's own ID.
import * as v from 'valibot';
import { dateSchema, idSchema, movesSchema } from '../../../engine/record';
import { DAILY_KINDS } from '../../../engine/simp-city/daily';
import { simpCity } from '../../../engine/simp-city/game';
import { PLAYER_IDS } from '../../../engine/simp-city/sharing/code';
import { nameSchema } from '../../../engine/simp-city/sharing/player-name';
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
});
export type RivalResult = v.InferOutput<typeof rivalSchema>;

/** A pasted result, under a hash. Pasting it again can give it the name that it lacked. */
export const RIVAL: EntryType<RivalResult> = {
  kind: 'rival',
  schema: rivalSchema,
  merge: (earlier, later) => (earlier.name === null && later.name !== null ? later : earlier),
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

export const TEAM_ENTRY_TYPES: readonly EntryType[] = [
  RIVAL,
  RIVAL_OWNER,
  RIVAL_REMOVED,
  PLAYER_NAME,
  PLAYER_MERGE,
  OWN_ID,
];
