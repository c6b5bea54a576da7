// The team's kinds of entry in the log: shared results, the reader's corrections to them, and the player's own ID.
import * as v from 'valibot';
import { dateSchema, idSchema, movesSchema } from '../../../engine/record';
import { DAILY_KINDS } from '../../../engine/simp-city/daily';
import { simpCity } from '../../../engine/simp-city/game';
import { PLAYER_IDS } from '../../../engine/simp-city/sharing/code';
import { nameSchema } from '../../../engine/simp-city/sharing/player-name';
import { compareNames } from '../../../engine/simp-city/team/team';
import { countSchema } from '../../storage/json';
import { entryType, keepLast, type EntryType } from '../../storage/log/entries';

export const playerIdSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(PLAYER_IDS));

const rivalSchema = v.object({
  /** The code of its deal. */
  code: v.pipe(v.string(), v.maxLength(100)),
  daily: v.optional(v.object({ kind: v.picklist(DAILY_KINDS), date: dateSchema })),
  name: v.nullable(nameSchema),
  score: countSchema,
  moves: movesSchema(simpCity.mostMoves),
  isPractice: v.boolean(),
  player: v.optional(playerIdSchema),
  renames: v.optional(countSchema),
});
export type RivalResult = v.InferOutput<typeof rivalSchema>;

/** A shared result, under a hash of its deal, player and moves. Another copy can bring a later name. */
export const RIVAL = entryType('rival', rivalSchema, {
  merge: (a, b) => ({ ...(compareNames(a, b) < 0 ? b : a), isPractice: a.isPractice && b.isPractice }),
  isShared: true,
});

// Under a result's ID: the player that the reader has given it to, and that they have removed it.
export const RIVAL_OWNER = entryType('rival-owner', v.object({ player: idSchema }), { merge: keepLast });
export const RIVAL_REMOVED = entryType('rival-removed', v.object({}));
// Under players' keys: the name that the reader has set, and that two are one.
export const PLAYER_NAME = entryType('player-name', v.object({ name: nameSchema }), { merge: keepLast });
export const PLAYER_MERGE = entryType('player-merge', v.object({ player: idSchema, into: idSchema }));
/** An ID that the player has shared under. It outlasts Clear Records, or their team would meet a stranger. */
export const OWN_ID = entryType('own-id', v.object({ player: playerIdSchema }), { isPermanent: true });
/** Its ID names this installation's file in the team folder. The oldest stands. */
export const OWN_FILE = entryType('own-file', v.object({}), { isPermanent: true, isLocal: true });

const CORRECTIONS = [RIVAL_OWNER, RIVAL_REMOVED, PLAYER_NAME, PLAYER_MERGE];
export const TEAM_ENTRY_TYPES: readonly EntryType[] = [RIVAL, ...CORRECTIONS, OWN_ID, OWN_FILE];
