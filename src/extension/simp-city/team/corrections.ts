// The reader's corrections to the team. Each is an entry in the log, so it travels with an export.
import { refuse } from '../../../engine/result';
import { parseName } from '../../../engine/simp-city/sharing/player-name';
import { plural, sentences, t } from '../../../engine/words';
import { confirm, type Action, type ActionResult } from '../../action';
import type { Services } from '../../services';
import { randomId } from '../../storage/backend';
import type { Log } from '../../storage/log/log';
import { PLAYER_MERGE, PLAYER_NAME, RIVAL, RIVAL_OWNER, RIVAL_REMOVED } from './entries';
import { keyOfName, mergedKey, nameOfPlayer, ownerOf, SELF } from './players';
import { teamDeals } from './ranking';
import { teammates } from './team';

const NO_PLAYER = refuse('no-such-player', t`That player is no longer in the team.`);
const NO_RESULT = refuse('no-such-result', t`That result is no longer in the records.`);

const isTeammate = (log: Log, player: string): boolean =>
  log.derive(teammates).some(({ key }) => key === player);
const labelOf = (log: Log, player: string): string =>
  player === SELF ? t`You` : (nameOfPlayer(log, player) ?? t`Unnamed`);

/** Gives a player a name, which no pasted text changes. */
export function renamePlayer({ storage: { log } }: Services, action: Action<'renamePlayer'>): ActionResult {
  if (!isTeammate(log, action.player)) return NO_PLAYER;
  const name = parseName(action.text);
  return name.ok ? log.add(PLAYER_NAME, action.player, { name: name.value }) : name;
}

/** Makes two players one, after asking. */
export function mergePlayer({ storage: { log } }: Services, action: Action<'mergePlayer'>): ActionResult {
  const { player, into } = action;
  if (player === into || !isTeammate(log, player) || (into !== SELF && !isTeammate(log, into)))
    return NO_PLAYER;
  const text = t`The results of “${labelOf(log, player)}”, and any to come, will count for “${labelOf(log, into)}”. This cannot be undone.`;
  return (
    confirm(action, t`Merge these players?`, text, t`Merge`) ??
    log.add(PLAYER_MERGE, `${player} ${into}`, { player, into })
  );
}

/** Removes all that a player has so far, after asking. */
export function removePlayer({ storage: { log } }: Services, action: Action<'removePlayer'>): ActionResult {
  const { player } = action;
  if (!isTeammate(log, player)) return NO_PLAYER;
  const theirs = log
    .derive(teamDeals)
    .flatMap(({ results }) => results.filter((each) => each.player === player));
  const [name, count] = [labelOf(log, player), theirs.length];
  const text = sentences(
    plural(
      count,
      t`This removes “${name}” and their ${count} result for good.`,
      t`This removes “${name}” and their ${count} results for good.`,
    ),
    t`Only a new result brings them back.`,
  );
  const question = confirm(action, t`Remove this player?`, text, t`Remove`);
  if (question) return question;
  for (const { id } of theirs) log.add(RIVAL_REMOVED, id, {});
}

/**
 * Gives one result to the player with that name, or else to a new one.
 * If its player has no name yet, the name is theirs, so that it stays with their ID.
 */
export function nameResult(
  { storage: { log }, platform }: Services,
  action: Action<'nameResult'>,
): ActionResult {
  const result = log.get(RIVAL, action.id);
  if (!result) return NO_RESULT;
  const parsed = parseName(action.text);
  if (!parsed.ok) return parsed;
  const name = parsed.value.normalize();
  const owner = ownerOf(log, result);
  const ownersName = nameOfPlayer(log, owner);
  if (ownersName === name) return;
  if (result.player && owner !== SELF && ownersName === null) return log.add(PLAYER_NAME, owner, { name });
  const namesake = log.derive(teammates).find((each) => each.name?.normalize() === name)?.key;
  // Later results under "Name:" join the new player, unless the reader has made that name mean someone else.
  const key = keyOfName(name);
  const isTaken = mergedKey(log, key) !== key || isTeammate(log, key);
  const player = namesake ?? (isTaken ? randomId(platform) : key);
  if (!namesake) log.add(PLAYER_NAME, player, { name });
  log.add(RIVAL_OWNER, result.id, { player });
}

/** Removes one result, after asking. */
export function removeResult({ storage: { log } }: Services, action: Action<'removeResult'>): ActionResult {
  const result = log.get(RIVAL, action.id);
  if (!result) return NO_RESULT;
  const text = t`This removes the ${result.score} of “${labelOf(log, ownerOf(log, result))}” for good. Pasting it again does not bring it back.`;
  return confirm(action, t`Remove this result?`, text, t`Remove`) ?? log.add(RIVAL_REMOVED, result.id, {});
}
