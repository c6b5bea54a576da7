// The team's table from the log, and each line that other screens show of it.
import { dailyDeal, dailyIsland, type DailyKind } from '../../../engine/simp-city/daily';
import { formatCode } from '../../../engine/simp-city/sharing/code';
import { SELF, teamOf, type Team, type TeamResult } from '../../../engine/simp-city/team/team';
import { rowOf } from '../../../engine/simp-city/team/week';
import type { ReadonlyServices } from '../../services';
import type { ReadonlyLog } from '../../storage/log/log';
import { modeOf } from '../../state/modes';
import { hashOf } from '../../storage/json';
import { dealAttempted } from '../days';
import { DAILY_SCORE } from '../entries';
import { ownName } from '../own-name';
import { cityResults } from '../results';
import { OWN_ID, PLAYER_MERGE, PLAYER_NAME, RIVAL, RIVAL_OWNER, RIVAL_REMOVED } from './entries';
import type { Rivals, TeamToday } from './protocol';

/** The table, which is worked out again only when a result or a correction has come. */
export const teamIn = (log: ReadonlyLog): Team => log.derive(readTeam);

function readTeam(log: ReadonlyLog): Team {
  const names = new Map(log.all(PLAYER_NAME).map(({ id, name }) => [id, name]));
  const ownIds = log.all(OWN_ID).map(({ player }) => ({ player: `id-${player}`, into: SELF }));
  return teamOf([...ownResults(log), ...log.derive(sharedResults), ...log.derive(syncedResults)], {
    reader: ownIds.at(0)?.player ?? SELF,
    owners: new Map(log.all(RIVAL_OWNER).map(({ id, player }) => [id, player])),
    names: ownName(log) ? names.set(SELF, ownName(log)) : names,
    removed: new Set(log.all(RIVAL_REMOVED).map(({ id }) => id)),
    merges: [...ownIds, ...log.all(PLAYER_MERGE)],
  });
}

const ownResults = (log: ReadonlyLog): TeamResult[] =>
  cityResults(log).flatMap(({ entry, key: code, daily, score }) => {
    const game = { id: entry.id, code, daily, score, moves: entry.moves, isPractice: !!entry.practice };
    return modeOf(entry).isFaceUp ? [] : { ...game, sender: SELF, name: null, source: 'played' };
  });

/** A result with neither an ID nor a stored name is a player of its own. */
const sharedResults = (log: ReadonlyLog): TeamResult[] =>
  log.all(RIVAL).map(({ id, code, daily, score, moves, isPractice, name, renames, player }) => {
    const sender = player ? `id-${player}` : name === null ? `result-${id}` : `name-${hashOf(name)}`;
    return { id, code, daily, score, moves, isPractice, name, renames, sender, source: 'shared' };
  });

const syncedResults = (log: ReadonlyLog): TeamResult[] =>
  log.all(DAILY_SCORE).map(({ id, score, isPractice }) => {
    const daily = { date: id.slice(0, 10), kind: id.slice(11) as DailyKind };
    const code = formatCode(dailyDeal(daily));
    return { id, code, daily, score, isPractice, moves: [], sender: SELF, name: null, source: 'synced' };
  });

/** For an ending. Null unless someone else has played the deal. */
export function rivalsOn(log: ReadonlyLog, code: string): Rivals | null {
  const { results } = teamIn(log).deal(code);
  const counted = results.filter(({ place }) => place).map(rowOf);
  const [own, best] = [true, false].map((isOwn) => counted.find(({ who }) => who.isOwn === isOwn));
  return results.every(({ who }) => who.isOwn) ? null : { code, counted: counted.length, own, best };
}

/** For a game: the best of the other players' scores that count. */
export const scoreToBeat = (log: ReadonlyLog, code: string): number | null =>
  rivalsOn(log, code)?.best?.score ?? null;

/** For the menu. Null until someone else has played today's island. */
export function teamToday(services: ReadonlyServices): TeamToday | null {
  const [{ log }, date] = [services.storage, services.clock.today()];
  const deals = teamIn(log).dealsOn(date);
  const players = deals.flatMap(({ daily, results }) => (daily?.kind === 'island' ? results : []));
  const played = new Set(players.flatMap(({ who }) => (who.isOwn ? [] : who))).size;
  const deal = dealAttempted(services, { kind: 'island', date }) ?? dailyIsland(date);
  const best = rivalsOn(log, formatCode(deal))?.best;
  return played > 0 ? { played, toBeat: best?.place === 1 ? best.score : null } : null;
}
