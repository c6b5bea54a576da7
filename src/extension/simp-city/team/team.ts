// The Team tab, and the team's line on the Today card.
import { dailyIsland } from '../../../engine/simp-city/daily';
import { formatCode } from '../../../engine/simp-city/sharing/code';
import { dateOfDay } from '../../calendar';
import type { Services } from '../../services';
import type { Log } from '../../storage/log/log';
import { dealAttempted } from '../days';
import { ownName } from '../own-name';
import { cityResults } from '../results';
import { RIVAL } from './entries';
import { nameOfPlayer, SELF } from './players';
import type { Teammate, TeamScreen, TeamToday } from './protocol';
import { pastedByDeal, teamDeal, teamDeals, type TeamDeal } from './ranking';
import { MOST_ROWS, standingsOf, titleOf } from './standings';
import { formatStandings } from './standings-text';
import { mondayOf, weekTable } from './week';

const MOST_OTHER_DEALS = 20;

/** Whether anything has been pasted. */
export const hasTeam = (log: Log): boolean => log.all(RIVAL).length > 0;

/** Today's standings, and the week of the date asked for or else this one. */
export function teamScreen({ storage, clock }: Services, asked: string | undefined): TeamScreen {
  const { log } = storage;
  const date = clock.today();
  const monday = mondayOf(asked ?? date);
  const isThisWeek = monday === mondayOf(date);
  const deals = log.derive(teamDeals);
  const dailies = withOwnDailies(log, deals, monday);
  // The Daily City has a table only in a week when someone else played it.
  const tables = (['island', 'city'] as const)
    .map((kind) => weekTable(log, dailies, kind, monday))
    .filter(({ rows }, index) => rows.some(({ isOwn }) => index === 0 || !isOwn));
  const today = withOwnDailies(log, deals, mondayOf(date))
    .filter(({ daily }) => daily?.date === date)
    .sort((one, other) => Number(other.daily?.kind === 'island') - Number(one.daily?.kind === 'island'))
    .map((deal) => standingsOf(log, deal));
  const dates = [date, ...deals.flatMap(({ daily }) => daily?.date ?? [])].sort();
  return {
    name: 'team',
    today,
    monday: dateOfDay(monday),
    isThisWeek,
    tables,
    earlier: dates.filter((each) => mondayOf(each) < monday).at(-1) ?? null,
    later: dates.find((each) => mondayOf(each) > monday) ?? null,
    players: log.derive(teammates).slice(0, MOST_ROWS),
    self: SELF,
    otherDeals: deals
      .filter(({ daily }) => !daily)
      .slice(-MOST_OTHER_DEALS)
      .reverse()
      .map((deal) => ({ code: deal.code, title: titleOf(deal) })),
    text: formatStandings(isThisWeek ? today : [], tables, dateOfDay(monday), ownName(log)),
  };
}

/** Adds the dailies of a week that only the reader has played. */
function withOwnDailies(log: Log, deals: readonly TeamDeal[], monday: number): TeamDeal[] {
  const own = cityResults(log).filter(({ daily }) => daily && mondayOf(daily.date) === monday);
  return [...new Set([...deals, ...own.map(({ key }) => teamDeal(log, key))])];
}

/** Everyone else, the most active first, with the dailies on which both have a result that counts. */
export function teammates(log: Log): Teammate[] {
  const tallies = new Map<string, Record<'results' | 'wins' | 'losses' | 'draws', number>>();
  for (const { daily, results } of log.derive(teamDeals)) {
    const own = daily && results.find(({ player, place }) => player === SELF && place !== null);
    for (const { player, place, score } of results) {
      if (player === SELF) continue;
      const tally = tallies.get(player) ?? { results: 0, wins: 0, losses: 0, draws: 0 };
      tallies.set(player, tally);
      tally.results++;
      if (own && place !== null) tally[own.score > score ? 'wins' : own.score < score ? 'losses' : 'draws']++;
    }
  }
  return [...tallies]
    .map(([key, tally]) => ({ key, name: nameOfPlayer(log, key), ...tally }))
    .sort((one, other) => other.results - one.results);
}

/** Null until someone else has played today's island. */
export function teamToday(services: Services): TeamToday | null {
  const { log } = services.storage;
  const date = services.clock.today();
  const players = [...log.derive(pastedByDeal)]
    .filter(([, pasted]) => pasted.some(({ daily }) => daily?.date === date && daily.kind === 'island'))
    .flatMap(([code]) => teamDeal(log, code).results.map(({ player }) => player));
  const played = new Set(players.filter((player) => player !== SELF)).size;
  if (played === 0) return null;
  const code = formatCode(dealAttempted(services, { kind: 'island', date }) ?? dailyIsland(date));
  const best = teamDeal(log, code).results.find(({ player, place }) => place === 1 && player !== SELF);
  return { played, toBeat: best?.score ?? null };
}
