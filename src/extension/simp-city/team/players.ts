// Who each pasted result belongs to, and what they are called, after the reader's corrections.
import { hashOf } from '../../storage/json';
import type { Entry } from '../../storage/log/entries';
import type { Log } from '../../storage/log/log';
import { OWN_ID, PLAYER_MERGE, PLAYER_NAME, RIVAL, RIVAL_OWNER, type RivalResult } from './entries';

/** The key of the player who is reading. */
export const SELF = 'self';

/** The key of whoever sends results under this name and no ID. */
export const keyOfName = (name: string): string => `name-${hashOf(name)}`;

/** A result with neither an ID nor a name is nobody else's, so it is a player of its own. */
function senderOf({ id, player, name }: Entry<RivalResult>): string {
  if (player !== undefined) return `id-${player}`;
  return name === null ? `result-${id}` : keyOfName(name);
}

/** The key of the player that a key has been merged into, or else itself. */
export const mergedKey = (log: Log, key: string): string => log.derive(merges).get(key) ?? key;

/** The key of the player that a result belongs to. */
export function ownerOf(log: Log, result: Entry<RivalResult>): string {
  return mergedKey(log, log.get(RIVAL_OWNER, result.id)?.player ?? senderOf(result));
}

/** The name that the reader has set, or else the first that the player came with. */
export function nameOfPlayer(log: Log, key: string): string | null {
  return key === SELF ? null : (log.get(PLAYER_NAME, key)?.name ?? log.derive(knownNames).get(key) ?? null);
}

/** Merges are applied in order to whole groups, so two machines that merged a pair both ways make no loop. */
function merges(log: Log): Map<string, string> {
  const merged = new Map(log.all(OWN_ID).map(({ player }) => [`id-${player}`, SELF]));
  for (const { player, into } of log.all(PLAYER_MERGE)) {
    const pair = [player, into].map((key) => merged.get(key) ?? key);
    const [from, to] = pair[0] === SELF ? pair.reverse() : pair;
    for (const [key, target] of merged) if (target === from) merged.set(key, to);
    merged.set(from, to);
  }
  return merged;
}

function knownNames(log: Log): Map<string, string> {
  const names = new Map<string, string>();
  for (const result of log.all(RIVAL)) {
    const sender = senderOf(result);
    if (result.name !== null && !names.has(sender)) names.set(sender, result.name);
  }
  // A player with no name takes that of one who is merged into them.
  for (const [key, into] of log.derive(merges)) {
    const name = log.get(PLAYER_NAME, key)?.name ?? names.get(key);
    if (name !== undefined && !names.has(into)) names.set(into, name);
  }
  return names;
}
