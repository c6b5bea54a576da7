// The daily streak, derived from the log. Either daily extends it, even one that became practice.
import { dayOfDate } from '../calendar';
import { modeOf } from '../state/modes';
import type { ReadonlyLog } from '../storage/log/log';
import type { LoggedResult } from '../storage/log/results';
import { DAILY_SCORE, FINISHED_DAY, LONGEST_STREAK } from './entries';
import type { DailyProgress } from './protocol';
import { cityResults } from './results';

/** A streak ends once this many days in a row are missed, so no long weekend or flight breaks it. */
const DAYS_MISSED = 4;

/** Whether a result is of a daily that was played in time. */
export const addsToStreak = (result: LoggedResult): boolean =>
  modeOf(result).hasDeadline && result.practice !== 'archive';

/** The streak as of a date, and the longest. */
export function dailyProgress(log: ReadonlyLog, date: string): DailyProgress {
  const today = dayOfDate(date);
  const streaks = log.derive(streaksOf);
  // A streak may start after today, for a player who has flown west.
  const alive = streaks.filter((days) => days.some((day) => Math.abs(today - day) <= DAYS_MISSED));
  const longest = (some: number[][]): number => Math.max(0, ...some.map(({ length }) => length));
  return {
    streak: longest(alive),
    longestStreak: Math.max(longest(streaks), ...log.all(LONGEST_STREAK).map(({ days }) => days)),
  };
}

/** How long the streak was on a day that was finished. */
export function streakOn(log: ReadonlyLog, date: string): number {
  return Math.max(0, ...log.derive(streaksOf).map((days) => days.indexOf(dayOfDate(date)) + 1));
}

/** The numbers of the days on which a daily was finished. Call it through `Log.derive`. */
export function finishedDays(log: ReadonlyLog): Set<number> {
  const dates = [
    ...cityResults(log).flatMap(({ entry, daily }) => (daily && addsToStreak(entry) ? daily.date : [])),
    ...[...log.all(FINISHED_DAY), ...log.all(DAILY_SCORE)].map(({ id }) => id.split(' ')[0]),
  ];
  return new Set(dates.map(dayOfDate).filter(Number.isFinite));
}

/** The days of each streak, in order. */
function streaksOf(log: ReadonlyLog): number[][] {
  const days = [...log.derive(finishedDays)].sort((a, b) => a - b);
  const streaks: number[][] = [];
  for (const [index, day] of days.entries()) {
    if (index === 0 || day - days[index - 1] > DAYS_MISSED) streaks.push([]);
    streaks[streaks.length - 1].push(day);
  }
  return streaks;
}
