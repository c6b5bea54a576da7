// The team's table from the log, and each line that other screens show of it.
import { dailyDeal, dailyIsland, type DailyKind } from '../../../engine/simp-city/daily';
import { formatCode } from '../../../engine/simp-city/sharing/code';
import { SELF, teamOf, type Placed, type Team, type TeamResult } from '../../../engine/simp-city/team/team';
import { rowOf } from '../../../engine/simp-city/team/week';
import type { Services } from '../../services';
import { modeOf } from '../../state/modes';
import { hashOf } from '../../storage/json';
import type { Log } from '../../storage/log/log';
import { keyOfDaily } from '../daily-slot';
import { dealAttempted } from '../days';
import { DAILY_SCORE } from '../entries';
import { ownName } from '../own-name';
import { cityResults } from '../results';
import { OWN_ID, PLAYER_MERGE, PLAYER_NAME, RIVAL, RIVAL_OWNER, RIVAL_REMOVED } from './entries';
import { ownId } from './own-id';
import type { Rivals, TeamToday } from './protocol';

/** A week of both dailies. */
const RECENT_SCORES = 14;

/** The table, which is worked out again only when a result or a correction has come. */
export const teamIn = (log: Log): Team => log.derive(readTeam);

function readTeam(log: Log): Team {
  const names = new Map(log.all(PLAYER_NAME).map(({ id, name }) => [id, name]));
  return teamOf([...log.derive(ownResults), ...log.derive(sharedResults), ...syncedResults(log)], {
    reader: `id-${ownId(log)?.player}`,
    owners: new Map(log.all(RIVAL_OWNER).map(({ id, player }) => [id, player])),
    names: ownName(log) ? names.set(SELF, ownName(log)) : names,
    removed: new Set(log.all(RIVAL_REMOVED).map(({ id }) => id)),
    merges: [
      ...log.all(OWN_ID).map(({ player }) => [`id-${player}`, SELF] as const),
      ...log.all(PLAYER_MERGE).map(({ player, into }) => [player, into] as const),
    ],
  });
}

const ownResults = (log: Log): TeamResult[] =>
  cityResults(log).flatMap(({ entry, key: code, daily, score }) => {
    const game = {
      id: entry.id,
      code,
      daily,
      score,
      moves: entry.moves,
      isPractice: entry.practice !== null,
    };
    return modeOf(entry).isFaceUp ? [] : { ...game, sender: SELF, name: null, source: 'played' };
  });

/** A result with neither an ID nor a stored name is a player of its own. */
const sharedResults = (log: Log): TeamResult[] =>
  log.all(RIVAL).map(({ id, code, daily, score, moves, isPractice, name, renames, player }) => {
    const sender = player ? `id-${player}` : name === null ? `result-${id}` : `name-${hashOf(name)}`;
    return { id, code, daily, score, moves, isPractice, name, renames, sender, source: 'shared' };
  });

/** Finding a score's deal means generating its island, so old days that nobody else played are left out. */
function syncedResults(log: Log): TeamResult[] {
  const shared = new Set(log.all(RIVAL).map(({ daily }) => daily && keyOfDaily(daily)));
  const recent = log
    .all(DAILY_SCORE)
    .map(({ id }) => id)
    .sort()
    .slice(-RECENT_SCORES);
  return log.all(DAILY_SCORE).flatMap(({ id, score, isPractice }) => {
    if (!shared.has(id) && !recent.includes(id)) return [];
    const game = { ...log.derive(dealOfDaily, id), id, score, isPractice, moves: [] };
    return { ...game, sender: SELF, name: null, source: 'synced' };
  });
}

function dealOfDaily(_: Log, key: string): Pick<TeamResult, 'code' | 'daily'> {
  const [date, kind] = key.split(' ') as [string, DailyKind];
  return { code: formatCode(dailyDeal({ date, kind })), daily: { date, kind } };
}

const bestRival = (log: Log, code: string): Placed | undefined =>
  teamIn(log)
    .deal(code)
    .results.find(({ who, place }) => place && !who.isOwn);

/** For a game: the best of the other players' scores that count. */
export const scoreToBeat = (log: Log, code: string): number | null => bestRival(log, code)?.score ?? null;

/** For an ending. Null unless someone else has played the deal. */
export function rivalsOn(log: Log, code: string): Rivals | null {
  const { results } = teamIn(log).deal(code);
  const counted = results.filter(({ place }) => place);
  const [own, best] = [counted.find(({ who }) => who.isOwn), bestRival(log, code)].map(
    (each) => each && rowOf(each),
  );
  return results.every(({ who }) => who.isOwn) ? null : { code, counted: counted.length, own, best };
}

/** For the menu. Null until someone else has played today's island. */
export function teamToday(services: Services): TeamToday | null {
  const [{ log }, date] = [services.storage, services.clock.today()];
  const team = teamIn(log);
  const deals = (team.codes.get(date) ?? []).map(team.deal).filter(({ daily }) => daily?.kind === 'island');
  const others = new Set(
    deals.flatMap(({ results }) => results.flatMap(({ who }) => (who.isOwn ? [] : who))),
  );
  if (others.size === 0) return null;
  const best = bestRival(
    log,
    formatCode(dealAttempted(services, { kind: 'island', date }) ?? dailyIsland(date)),
  );
  return { played: others.size, toBeat: best?.place === 1 ? best.score : null };
}
