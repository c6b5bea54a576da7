// The table of a week: players by days, with each day's winner and a leader.
import { groupBy, sum } from '../../../engine/lists';
import { DAILY_TITLES, type DailyKind } from '../../../engine/simp-city/daily';
import { dateOfDay, dayOfDate } from '../../calendar';
import type { Log } from '../../storage/log/log';
import type { WeekRow, WeekTable } from './protocol';
import type { TeamDeal } from './ranking';
import { MOST_ROWS, whoIs } from './standings';

const WEEK = 7;
const WORKING_DAYS = 5;

/** The day number of the Monday of a date's week. It is Monday in every locale, so that a team has one table. */
export function mondayOf(date: string): number {
  return dayOfDate(date) - ((new Date(date).getUTCDay() + WEEK - 1) % WEEK);
}

/** One kind of daily in the week from that Monday. The leader has won most days, or in a tie most points. */
export function weekTable(log: Log, deals: readonly TeamDeal[], kind: DailyKind, monday: number): WeekTable {
  const byDate = groupBy(deals, ({ daily }) => daily?.kind === kind && daily.date);
  const dates = Array.from({ length: WEEK }, (_, day) => dateOfDay(monday + day));
  const hasWeekend = dates.slice(WORKING_DAYS).some((date) => byDate.has(date));
  const columns = dates.slice(0, hasWeekend ? WEEK : WORKING_DAYS).flatMap((date) => {
    const played = byDate.get(date)?.sort((one, other) => (one.code < other.code ? -1 : 1));
    return (played ?? [undefined]).map((deal) => ({ date, deal }));
  });
  const byPlayer = columns.map(({ deal }) => groupBy(deal?.results ?? [], ({ player }) => player));
  const rows = [...new Set(byPlayer.flatMap((results) => [...results.keys()]))]
    .map((key) => {
      const results = byPlayer.map((each) => each.get(key)?.[0]);
      const wins = results.filter((result) => result?.place === 1).length;
      return { key, results, wins, points: sum(results.map((result) => (result?.place ? result.score : 0))) };
    })
    .sort((one, other) => other.wins - one.wins || other.points - one.points);
  return {
    title: DAILY_TITLES[kind],
    columns: columns.map(({ date, deal }) => ({ date, code: deal?.code ?? null })),
    rows: rows
      .map(({ key, results, wins, points }): WeekRow => ({
        ...whoIs(log, key),
        key,
        cells: results.map((result) =>
          result
            ? {
                id: result.id,
                score: result.score,
                isPractice: result.isPractice,
                isWinner: result.place === 1,
              }
            : null,
        ),
        wins,
        isLeader: wins > 0 && wins === rows[0].wins && points === rows[0].points,
      }))
      .filter(({ isOwn }, index) => index < MOST_ROWS || isOwn),
  };
}
