// The daily streak, derived from the log. Either daily extends it, even one that became practice.
import { dayOfDate } from '../calendar';
import type { Log } from '../storage/log/log';
import { earlierRecords } from '../storage/legacy/format-1-records';
import { SYNCED_DAY } from './entries';
import type { DailyProgress } from './protocol';
import { cityResults } from './results';

/** A streak ends once this many days in a row are missed, so no long weekend or flight breaks it. */
const DAYS_MISSED = 4;

/** The streak as of a date, and the longest. */
export function dailyProgress(log: Log, date: string): DailyProgress {
  const today = dayOfDate(date);
  const streaks = log.derive(streaksOf);
  // A streak may start after today, for a player who has flown west.
  const alive = streaks.filter((days) => days.some((day) => Math.abs(today - day) <= DAYS_MISSED));
  const longest = (some: number[][]): number => Math.max(0, ...some.map(({ length }) => length));
  return {
    streak: longest(alive),
    longestStreak: Math.max(longest(streaks), log.derive(earlierRecords).longestStreak),
  };
}

/** How long the streak was on a day that was finished. */
export function streakOn(log: Log, date: string): number {
  return Math.max(0, ...log.derive(streaksOf).map((days) => days.indexOf(dayOfDate(date)) + 1));
}

/** The numbers of the days on which a daily was finished. Call it through `Log.derive`. */
export function finishedDays(log: Log): Set<number> {
  const dates = [
    ...log.derive(earlierRecords).days.keys(),
    ...cityResults(log).flatMap(({ entry: { origin } }) => (origin.kind === 'daily' ? origin.date : [])),
    ...log.all(SYNCED_DAY).map(({ id }) => id),
  ];
  return new Set(dates.map(dayOfDate).filter(Number.isFinite));
}

/** The days of each streak, in order. */
function streaksOf(log: Log): number[][] {
  const days = [...log.derive(finishedDays)].sort((a, b) => a - b);
  const streaks: number[][] = [];
  for (const [index, day] of days.entries()) {
    if (index === 0 || day - days[index - 1] > DAYS_MISSED) streaks.push([]);
    streaks[streaks.length - 1].push(day);
  }
  return streaks;
}
