// Which daily cities have been seen and finished, and the streak that makes.
import * as v from 'valibot';
import { dateSchema } from '../../engine/record';
import type { DailyStanding } from '../protocol';
import { countSchema, Document } from '../storage/document';
import type { Report } from '../storage/slot';
import type { Store } from '../storage/store';
import { dayOfDate } from './calendar';

const runSchema = v.tuple([dateSchema, dateSchema]);
const logSchema = v.object({
  version: v.literal(1),
  /** The days whose deal has been seen, with the score of the first finish. */
  days: v.array(v.object({ date: dateSchema, score: v.nullable(countSchema) })),
  /** The first and last dates of unbroken runs of finished days, in order. */
  runs: v.array(runSchema),
  longestStreak: countSchema,
});

type Log = v.InferOutput<typeof logSchema>;
type Run = v.InferOutput<typeof runSchema>;

const DAYS_KEPT = 60;
const RUNS_KEPT = 10;

const lengthOf = ([first, last]: Run): number => dayOfDate(last) - dayOfDate(first) + 1;

export class DailyLog {
  private readonly document: Document<Log>;

  constructor(store: Store, report: Report) {
    const empty: Log = { version: 1, days: [], runs: [], longestStreak: 0 };
    this.document = new Document(
      store,
      { key: 'daily', label: 'The Daily City streak', schema: logSchema, empty },
      report,
    );
  }

  hasSeen(date: string): boolean {
    return this.document.read().days.some((day) => day.date === date);
  }

  see(date: string): void {
    if (!this.hasSeen(date)) this.document.change((log) => withDay(log, date, null));
  }

  /** Only the first finish of a date counts, whenever it comes. */
  finish(date: string, score: number): void {
    if (this.scoreOn(date) !== null) return;
    this.document.change((log) => {
      const runs = joined([...log.runs, [date, date]]);
      const longestStreak = Math.max(log.longestStreak, ...runs.map(lengthOf));
      return { ...withDay(log, date, score), runs: runs.slice(-RUNS_KEPT), longestStreak };
    });
  }

  /** A streak lives until the end of the day after its last finish. */
  standing(today: string): DailyStanding {
    const { runs, longestStreak } = this.document.read();
    const day = dayOfDate(today);
    // A run may start tomorrow, for a player who has flown west since.
    const run = runs
      .filter(([first, last]) => dayOfDate(first) <= day + 1 && dayOfDate(last) >= day - 1)
      .at(-1);
    return { score: this.scoreOn(today), streak: run ? lengthOf(run) : 0, longestStreak };
  }

  /** Which deals have been seen is kept, or clearing would earn a second first go. */
  clear(): void {
    this.document.change((log) => ({
      ...log,
      days: log.days.map(({ date }) => ({ date, score: null })),
      runs: [],
      longestStreak: 0,
    }));
  }

  private scoreOn(date: string): number | null {
    return this.document.read().days.find((day) => day.date === date)?.score ?? null;
  }
}

function withDay(log: Log, date: string, score: number | null): Log {
  return {
    ...log,
    days: [...log.days.filter((day) => day.date !== date), { date, score }].slice(-DAYS_KEPT),
  };
}

function joined(runs: readonly Run[]): Run[] {
  const result: Run[] = [];
  for (const [first, last] of [...runs].sort(([a], [b]) => dayOfDate(a) - dayOfDate(b))) {
    const previous = result.at(-1);
    if (!previous || dayOfDate(first) > dayOfDate(previous[1]) + 1) result.push([first, last]);
    else if (last > previous[1]) previous[1] = last;
  }
  return result;
}
