// The daily streak, derived from the log. A daily that became practice still counts towards it.
import { dayOfDate, localDate, type Moment } from '../calendar';
import type { Log } from '../storage/log';
import { allResults } from '../storage/results';
import { OLD_STREAKS } from './entries';
import type { DailyStanding } from './protocol';

/** Time zones span 26 hours, so a journey can move the date by two days. */
const MOST_ZONE_DAYS = 2;

interface FinishedDay {
  readonly day: number;
  /** Format 1 kept neither of these for long. */
  readonly score?: number;
  readonly finished?: Moment;
}

interface Run {
  readonly first: number;
  last: FinishedDay;
  length: number;
}

/** Today's score, and the streak, which lives until the end of the day after its last finish. */
export function dailyStanding(log: Log, now: Moment): DailyStanding {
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

/** Whether a day is no later than the one after a finish: by its date, or in the time zone of that finish. */
function follows(last: FinishedDay, day: number, moment: Moment | undefined): boolean {
  if (day <= last.day + 1) return true;
  if (!last.finished || !moment || day > last.day + 1 + MOST_ZONE_DAYS) return false;
  return dayOfDate(localDate({ ...last.finished, time: moment.time })) <= last.day + 1;
}

function dailyHistory(log: Log): { days: Map<number, FinishedDay>; runs: Run[]; longestStreak: number } {
  const days = finishedDays(log);
  const runs: Run[] = [];
  for (const each of [...days.values()].sort((a, b) => a.day - b.day)) {
    const run = runs.at(-1);
    if (run && follows(run.last, each.day, each.finished))
      Object.assign(run, { last: each, length: run.length + 1 });
    else runs.push({ first: each.day, last: each, length: 1 });
  }
  const lengths = [
    ...runs.map(({ length }) => length),
    ...log.all(OLD_STREAKS).map((old) => old.longestStreak),
  ];
  return { days, runs, longestStreak: Math.max(0, ...lengths) };
}

/** Only the first finish of a date counts, whenever it came. */
function finishedDays(log: Log): Map<number, FinishedDay> {
  const days = new Map<number, FinishedDay>();
  const add = (each: FinishedDay): void => {
    if (Number.isFinite(each.day) && days.get(each.day)?.score === undefined) days.set(each.day, each);
  };
  for (const old of log.all(OLD_STREAKS)) {
    for (const { date, score } of old.days) if (score !== null) add({ day: dayOfDate(date), score });
    for (const [first, last] of old.runs)
      for (let day = dayOfDate(first); day <= dayOfDate(last); day++) add({ day });
  }
  for (const { origin, outcome, finished } of allResults(log))
    if (origin.kind === 'daily' && outcome.kind === 'score')
      add({ day: dayOfDate(origin.date), score: outcome.score, finished });
  return days;
}
