// The Team tab, and the standings on one deal.
import { replay } from '../../../engine/replay';
import { DAILY_TITLES } from '../../../engine/simp-city/daily';
import { simpCity } from '../../../engine/simp-city/game';
import { ruleSetName } from '../../../engine/simp-city/rule-set';
import { parseCode } from '../../../engine/simp-city/sharing/code';
import type { Placed, TeamDeal } from '../../../engine/simp-city/team/team';
import { formatStandings, rowOf, teammates, weekTable } from '../../../engine/simp-city/team/week';
import { findTwist } from '../../../engine/simp-city/twists';
import { pictureOf } from '../../../engine/simp-city/view/view';
import { dateOfDay, dayOfDate } from '../../calendar';
import type { ReadonlyServices } from '../../services';
import type { ReadonlyLog } from '../../storage/log/log';
import { ownName } from '../own-name';
import { ratingOf } from '../results';
import { readingOf } from './folder';
import type { Standings, StandingsRoute, StandingsScreen, TeamScreen } from './protocol';
import { teamIn } from './table';

/** A longer list would make every snapshot of the page large. */
const MOST_ROWS = 100;

/** Weeks start on Monday in every locale, so that a team has one table. */
const mondayOf = (date: string): number => dayOfDate(date) - ((new Date(date).getUTCDay() + 6) % 7);
const isShared = ({ source }: Placed): boolean => source === 'shared';
const firstRows = <T extends Pick<Placed, 'who'>>(rows: readonly T[]): T[] =>
  rows.filter(({ who }, index) => index < MOST_ROWS || who.isOwn);

/** Today's standings, and the week of the date asked for or else this one. */
export function teamScreen(services: ReadonlyServices, asked: string | undefined): TeamScreen {
  const [{ log }, date] = [services.storage, services.clock.today()];
  const team = teamIn(log);
  const monday = mondayOf(asked ?? date);
  const week = Array.from({ length: 7 }, (_, day) => dateOfDay(monday + day));
  // The Daily City has a table only in a week when someone else played it.
  const tables = [weekTable(team, 'island', week), weekTable(team, 'city', week)].filter(({ rows }, at) =>
    rows.some(({ who }) => at === 0 || !who.isOwn),
  );
  // An island's code sorts after a city's.
  const today = team.dealsOn(date).reverse().map(titled);
  const shared = team.dealsOn().filter(({ results }) => results.some(isShared));
  const dates = [date, ...shared.flatMap(({ daily }) => daily?.date ?? [])].sort();
  const others = shared.filter(({ daily }) => !daily).slice(-MOST_ROWS);
  return {
    name: 'team',
    today: today.map((deal) => standingsOf(log, deal)),
    monday: week[0],
    isThisWeek: week.includes(date),
    tables: tables.map((table) => ({ ...table, rows: firstRows(table.rows) })),
    earlier: dates.filter((each) => each < week[0]).at(-1),
    later: dates.find((each) => each > week[6]),
    players: firstRows(teammates(team)),
    otherDeals: others.map(titled).map(({ code, title }) => ({ code, title })),
    text: formatStandings(week.includes(date) ? today : [], tables, week[0]),
    ownName: ownName(log),
    folder: readingOf(services)?.status,
  };
}

/** "Daily Island 2026-12-25 · Plazas", or for any other deal the name of its rules. */
function titled(deal: TeamDeal): TeamDeal & { title: string } {
  const [{ daily }, coded] = [deal, parseCode(deal.code)];
  if (!daily || !coded.ok) return { ...deal, title: coded.ok ? ruleSetName(coded.value.rules) : deal.code };
  const parts = [`${DAILY_TITLES[daily.kind]} ${daily.date}`, findTwist(coded.value.rules.twist)?.name];
  return { ...deal, title: parts.filter(Boolean).join(' · ') };
}

/** The result from a source that has this ID, or else the best placed. */
const pick = ({ results }: TeamDeal, source: Placed['source'], id?: string): Placed | undefined =>
  results.find((each) => each.source === source && each.id === id) ??
  results.find((each) => each.source === source);

/** Of the reader's own practice, only the game that they are looking at is listed. */
function standingsOf(
  log: ReadonlyLog,
  deal: ReturnType<typeof titled>,
  own = pick(deal, 'played'),
): Standings {
  const { code, title, results } = deal;
  const listed = results.filter((each) => each.source !== 'played' || !each.isPractice || each === own);
  const rows = firstRows(listed).map((each) => ({ ...rowOf(each), rating: ratingOf(log, code, each.score) }));
  return { code, title, rows, unlisted: listed.length - rows.length };
}

/** The Standings screen. No city leaves the host until the reader has finished that deal here. */
export function standingsScreen(log: ReadonlyLog, route: StandingsRoute): StandingsScreen | undefined {
  const [coded, deal] = [parseCode(route.code), titled(teamIn(log).deal(route.code))];
  if (!coded.ok) return undefined;
  const { rules, seed } = coded.value;
  const pair = [pick(deal, 'played', route.own), pick(deal, 'shared', route.rival)];
  const states = pair.map((each) => each && replay(simpCity, rules, simpCity.deal(rules, seed), each.moves));
  const both = states.flatMap((state) => (state?.ok ? pictureOf(state.value.city) : []));
  const [own, chosen] = pair.map((each) => each && rowOf(each));
  const cities = both.length === 2 ? both : null;
  return { ...standingsOf(log, deal, pair[0]), name: 'standings', route, own, chosen, cities };
}
