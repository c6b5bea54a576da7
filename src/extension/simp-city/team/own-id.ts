// The player's own random ID, which their shared results carry. It travels in exports and in the digest.
import * as v from 'valibot';
import { PLAYER_IDS } from '../../../engine/simp-city/sharing/code';
import { countSchema, hashOf } from '../../storage/json';
import type { Log } from '../../storage/log/log';
import { cityResults } from '../results';
import { OWN_ID, playerIdSchema } from './entries';

/** An ID, and when it was made. */
export const ownIdSchema = v.object({ player: playerIdSchema, at: countSchema });
type OwnId = v.InferOutput<typeof ownIdSchema>;

/** The ID to share under. Where two machines have each made one, it is the older, which the team has known longer. */
export function ownId(log: Log): OwnId | undefined {
  const oldest = log.all(OWN_ID).at(0);
  return oldest && { player: oldest.player, at: oldest.at };
}

/** Counts another machine's ID as the player's too. */
export function adoptOwnId(log: Log, id: OwnId): void {
  log.addLine(JSON.stringify({ kind: OWN_ID.kind, id: String(id.player), at: id.at, player: id.player }));
}

/** Makes an ID once there is a city to share. It comes from that game's random ID, so that two windows agree. */
export function ensureOwnId(log: Log): void {
  const first = ownId(log) ? undefined : cityResults(log).at(0);
  if (!first) return;
  const player = 1 + (parseInt(hashOf(first.entry.id).slice(-7), 36) % PLAYER_IDS);
  log.add(OWN_ID, String(player), { player });
}
