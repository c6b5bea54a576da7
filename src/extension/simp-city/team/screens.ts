// The Team tab, and the standings on one deal.
import { replay } from '../../../engine/replay';
import { DAILY_TITLES } from '../../../engine/simp-city/daily';
import { simpCity } from '../../../engine/simp-city/game';
import { ruleSetName } from '../../../engine/simp-city/rule-set';
import { parseCode } from '../../../engine/simp-city/sharing/code';
import { byName, type Placed, type TeamDeal } from '../../../engine/simp-city/team/team';
import { formatStandings, rowOf, weekTable } from '../../../engine/simp-city/team/week';
import { findTwist } from '../../../engine/simp-city/twists';
import { pictureOf } from '../../../engine/simp-city/view/view';
import { dateOfDay, dayOfDate } from '../../calendar';
import type { Services } from '../../services';
import type { Log } from '../../storage/log/log';
import { ownName } from '../own-name';
import { ratingOf } from '../results';
import { folderStatus } from './folder';
import type { Standings, StandingsRoute, StandingsScreen, Teammate, TeamScreen } from './protocol';
import { teamIn } from './table';

/** A longer list would make every snapshot of the page large. */
const MOST_ROWS = 100;
const MOST_OTHER_DEALS = 20;

/** Weeks start on Monday in every locale, so that a team has one table. */
const mondayOf = (date: string): number => dayOfDate(date) - ((new Date(date).getUTCDay() + 6) % 7);
const isShared = ({ source }: Placed): boolean => source === 'shared';
const firstRows = <T extends Pick<Placed, 'who'>>(rows: readonly T[]): T[] =>
  rows.filter(({ who }, index) => index < MOST_ROWS || who.isOwn);

/** Today's standings, and the week of the date asked for or else this one. */
export function teamScreen(services: Services, asked: string | undefined): TeamScreen {
  const [{ log }, date] = [services.storage, services.clock.today()];
  const team = teamIn(log);
  const monday = mondayOf(asked ?? date);
  const week = Array.from({ length: 7 }, (_, day) => dateOfDay(monday + day));
  const hasShared = (code: string): boolean => team.deal(code).results.some(isShared);
  // The Daily City has a table only in a week when someone else played it.
  const tables = (['island', 'city'] as const)
    .map((kind) => weekTable(team, kind, week))
    .filter(({ rows }, index) => rows.some(({ who }) => index === 0 || !who.isOwn));
  // An island's code sorts after a city's.
  const today = (team.codes.get(date) ?? []).map(team.deal).reverse();
  const dates = [
    date,
    ...[...team.codes].flatMap(([day, codes]) => (day && codes.some(hasShared) ? day : [])),
  ].sort();
  const copied = week.includes(date) ? today.map((deal) => ({ ...deal, title: titleOf(deal) })) : [];
  return {
    name: 'team',
    today: today.map((deal) => standingsOf(log, deal)),
    monday: week[0],
    isThisWeek: week.includes(date),
    tables: tables.map((table) => ({ ...table, rows: firstRows(table.rows) })),
    earlier: dates.filter((each) => mondayOf(each) < monday).at(-1) ?? null,
    later: dates.find((each) => mondayOf(each) > monday) ?? null,
    players: firstRows(log.derive(teammates)),
    otherDeals: (team.codes.get(undefined) ?? [])
      .filter(hasShared)
      .slice(-MOST_OTHER_DEALS)
      .map((code) => ({ code, title: titleOf(team.deal(code)) })),
    text: formatStandings(copied, tables, week[0]),
    ownName: ownName(log),
    folder: folderStatus(services),
  };
}

/** Everyone else, the most active first, with the dailies on which both have a result that counts. */
export function teammates(log: Log): Teammate[] {
  const team = teamIn(log);
  const tallies = new Map(
    [...team.players.values()].map((who) => [who, { who, results: 0, wins: 0, losses: 0, draws: 0 }]),
  );
  for (const { daily, results } of [...team.codes.values()].flat().map(team.deal)) {
    const own = daily && results.find(({ who, place }) => who.isOwn && place);
    for (const { who, place, score } of results) {
      const tally = tallies.get(who);
      if (tally) tally.results++;
      if (tally && own && place) tally[own.score > score ? 'wins' : own.score < score ? 'losses' : 'draws']++;
    }
  }
  return [...tallies.values()]
    .filter(({ who }) => !who.isOwn)
    .sort((one, other) => other.results - one.results || byName(one.who, other.who));
}

/** "Daily Island 2026-12-25 · Plazas", or for any other deal the name of its rules. */
function titleOf({ code, daily }: TeamDeal): string {
  const deal = parseCode(code);
  if (!deal.ok) return code;
  if (!daily) return ruleSetName(deal.value.rules);
  const twist = findTwist(deal.value.rules.twist)?.name;
  return [`${DAILY_TITLES[daily.kind]} ${daily.date}`, twist].filter(Boolean).join(' · ');
}

/** The reader's own game on a deal: the one asked for, or else the best placed. */
function ownGame({ results }: TeamDeal, id?: string): Placed | undefined {
  const own = results.filter(({ source }) => source === 'played');
  return own.find((each) => each.id === id) ?? own.at(0);
}

/** Of the reader's own practice, only the game that they are looking at is listed. */
function standingsOf(log: Log, deal: TeamDeal, own = ownGame(deal)): Standings {
  const listed = deal.results.filter((each) => each.source !== 'played' || !each.isPractice || each === own);
  const rows = firstRows(listed).map((each) => ({
    ...each.who,
    ...rowOf(each),
    rating: ratingOf(log, deal.code, each.score),
  }));
  return { code: deal.code, title: titleOf(deal), rows, unlisted: listed.length - rows.length };
}

/** The Standings screen. No city leaves the host until the reader has finished that deal here. */
export function standingsScreen(log: Log, route: StandingsRoute): StandingsScreen | undefined {
  const coded = parseCode(route.code);
  if (!coded.ok) return undefined;
  const { rules, seed } = coded.value;
  const deal = teamIn(log).deal(route.code);
  const [own, shared] = [ownGame(deal, route.own), deal.results.filter(isShared)];
  const chosen = shared.find(({ id }) => id === route.rival) ?? shared.at(0);
  const [ours, theirs] = (own && chosen ? [own, chosen] : []).map(({ moves }) => {
    const state = replay(simpCity, rules, simpCity.deal(rules, seed), moves);
    return state.ok && pictureOf(state.value.city);
  });
  return {
    ...standingsOf(log, deal, own),
    name: 'standings',
    route,
    chosen: chosen?.id ?? null,
    finished: own?.id ?? null,
    cities: ours && theirs ? [ours, theirs] : null,
  };
}
