// The handler of each of the team's intents. A correction is an entry in the log, so it travels with an export.
import { refuse } from '../../../engine/result';
import { parseName } from '../../../engine/simp-city/sharing/player-name';
import { SELF, type Placed } from '../../../engine/simp-city/team/team';
import { formatPlayer } from '../../../engine/simp-city/team/week';
import { t } from '../../../engine/words';
import type { Handlers } from '../../services';
import type { ReadonlyLog } from '../../storage/log/log';
import { confirm } from '../../action';
import { randomId } from '../../storage/backend';
import { shareAs } from '../high-scores';
import { PLAYER_MERGE, PLAYER_NAME, RIVAL, RIVAL_OWNER, RIVAL_REMOVED } from './entries';
import { chooseTeamFolder } from './folder';
import { paste, playCode } from './paste';
import type { TeamIntent } from './protocol';
import { teamIn } from './table';

const NO_PLAYER = refuse('no-such-player', t`That player is no longer in the team.`);
const NO_RESULT = refuse('no-such-result', t`That result is no longer in the records.`);

/** Undefined for the reader, and for a player who has gone. */
function teammateName(log: ReadonlyLog, key: string): string | undefined {
  const who = teamIn(log).players.get(key);
  return who && !who.isOwn ? formatPlayer(who) : undefined;
}

function sharedResult(log: ReadonlyLog, id: string): Placed | undefined {
  const { results } = teamIn(log).deal(log.get(RIVAL, id)?.code ?? '');
  return results.find((each) => each.id === id);
}

export const teamHandlers: Handlers<TeamIntent> = {
  ...{ paste, playCode, shareAs, chooseTeamFolder },

  renamePlayer({ storage: { log } }, { player, text }) {
    const name = teammateName(log, player) ? parseName(text) : NO_PLAYER;
    return name.ok ? log.add(PLAYER_NAME, player, { name: name.value }) : name;
  },

  mergePlayer({ storage: { log } }, action) {
    const { player, into } = action;
    const [from, to] = [teammateName(log, player), into === SELF ? t`You` : teammateName(log, into)];
    if (player === into || !from || !to) return NO_PLAYER;
    const text = t`The results of “${from}”, and any to come, will count for “${to}”. This cannot be undone.`;
    const question = confirm(action, t`Merge these players?`, text, t`Merge`);
    return question ?? log.add(PLAYER_MERGE, `${player} ${into}`, { player, into });
  },

  removePlayer({ storage: { log } }, action) {
    const [deals, name] = [teamIn(log).dealsOn(), teammateName(log, action.player)];
    if (!name) return NO_PLAYER;
    const theirs = deals.flatMap(({ results }) => results.filter(({ who }) => who.key === action.player));
    const text = t`This removes all the results of “${name}” for good. Only a new result brings them back.`;
    const question = confirm(action, t`Remove this player?`, text, t`Remove`);
    return question ?? theirs.forEach(({ id }) => log.add(RIVAL_REMOVED, id, {}));
  },

  // The result goes to the player with that name, or else to a new one. An ID that has no name takes this one.
  nameResult({ storage: { log }, platform }, { id, text }) {
    const [result, parsed] = [sharedResult(log, id), parseName(text)];
    if (!result) return NO_RESULT;
    if (!parsed.ok) return parsed;
    const [{ who }, name] = [result, parsed.value.normalize()];
    if (who.name === name) return;
    const isBareId = result.sender.startsWith('id-') && !who.isOwn && who.name === null;
    if (isBareId) return log.add(PLAYER_NAME, who.key, { name });
    const players = [...teamIn(log).players.values()];
    const namesake = players.find((each) => !each.isOwn && each.name?.normalize() === name);
    const player = namesake?.key ?? randomId(platform);
    if (!namesake) log.add(PLAYER_NAME, player, { name });
    log.add(RIVAL_OWNER, id, { player });
  },

  removeResult({ storage: { log } }, action) {
    const result = sharedResult(log, action.id);
    if (!result) return NO_RESULT;
    const text = t`This removes the score ${result.score} of “${formatPlayer(result.who)}” for good. Pasting it again does not bring it back.`;
    return confirm(action, t`Remove this result?`, text, t`Remove`) ?? log.add(RIVAL_REMOVED, result.id, {});
  },
};
