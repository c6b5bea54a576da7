// The daily streak, derived from the log. Either daily extends it, even one that became practice.
import { dayOfDate, localDate, type Moment } from '../calendar';
import type { Log } from '../storage/log/log';
import { earlierRecords } from '../storage/legacy/format-1-records';
import { SYNCED_DAY } from './entries';
import type { DailyProgress } from './protocol';
import { cityResults } from './results';

/** Time zones span 26 hours, so a journey can move the date by two days. */
export const MOST_ZONE_DAYS = 2;

interface FinishedDay {
  readonly day: number;
  /** The Daily City's. This and the next are not known for every day. */
  readonly score?: number;
  readonly finished?: Moment;
}

interface Run {
  readonly first: number;
  last: FinishedDay;
  length: number;
}

/** Today's score, and the streak, which lives until the end of the day after its last finish. */
export function dailyProgress(log: Log, now: Moment): DailyProgress {
  const today = dayOfDate(localDate(now));
  const { days, runs, longestStreak } = log.derive(dailyHistory);
  // A run may start after today, for a player who has flown west or set the clock back.
  const alive = runs.filter(
    ({ first, last }) => first <= today + MOST_ZONE_DAYS && follows(last, today, now),
  );
  return {
    score: days.get(today)?.score ?? null,
    streak: Math.max(0, ...alive.map(({ length }) => length)),
    longestStreak,
  };
}

/** How long the streak was on a day that was finished. */
export function streakOn(log: Log, date: string): number {
  const day = dayOfDate(date);
  const { days, runs } = log.derive(dailyHistory);
  const run = runs.find(({ first, last }) => first <= day && day <= last.day);
  return run ? [...days.keys()].filter((each) => run.first <= each && each <= day).length : 0;
}

/** Whether a day is no later than the one after a finish: by its date, or in the time zone of that finish. */
function follows(last: FinishedDay, day: number, moment: Moment | undefined): boolean {
  if (day <= last.day + 1) return true;
  if (!last.finished || !moment || day > last.day + 1 + MOST_ZONE_DAYS) return false;
  return dayOfDate(localDate({ ...last.finished, time: moment.time })) <= last.day + 1;
}

function dailyHistory(log: Log): { days: Map<number, FinishedDay>; runs: Run[]; longestStreak: number } {
  const days = log.derive(finishedDays);
  const runs: Run[] = [];
  for (const each of [...days.values()].sort((a, b) => a.day - b.day)) {
    const run = runs.at(-1);
    if (run && follows(run.last, each.day, each.finished))
      Object.assign(run, { last: each, length: run.length + 1 });
    else runs.push({ first: each.day, last: each, length: 1 });
  }
  const lengths = runs.map(({ length }) => length);
  return { days, runs, longestStreak: Math.max(log.derive(earlierRecords).longestStreak, ...lengths) };
}

/** By their numbers. Only the first finish of a date counts, whenever it came. Call it through `Log.derive`. */
export function finishedDays(log: Log): Map<number, FinishedDay> {
  const days = new Map<number, FinishedDay>();
  const add = (each: FinishedDay): void => {
    const { score = each.score, finished = each.finished } = days.get(each.day) ?? each;
    if (Number.isFinite(each.day)) days.set(each.day, { day: each.day, score, finished });
  };
  for (const [date, score] of log.derive(earlierRecords).days) add({ day: dayOfDate(date), score });
  for (const { entry, daily, score } of cityResults(log))
    if (daily && entry.origin.kind === 'daily')
      add({
        day: dayOfDate(daily.date),
        score: daily.kind === 'city' ? score : undefined,
        finished: entry.finished,
      });
  for (const { id } of log.all(SYNCED_DAY)) add({ day: dayOfDate(id) });
  return days;
}
