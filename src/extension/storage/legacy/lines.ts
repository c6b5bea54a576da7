// Turns the lines of the log of formats 2 and 3, from its files or from an export, into today's.
import * as v from 'valibot';
import { dateSchema } from '../../../engine/record';
import { dateOfDay, dayOfDate } from '../../calendar';
import { countSchema, formatJson, parseJson } from '../json';
import { entrySchema } from '../log/entries';

/** Ten years. A longer run is damage, and would be slow to count. */
const LONGEST_RUN = 3653;
const PERMANENT = ['mark', 'seen-deal', 'own-id', 'migrated'];

export const daySchema = v.object({ date: dateSchema, score: v.nullable(countSchema) });
/** The first and last dates of an unbroken run of finished days. */
export const runSchema = v.pipe(
  v.tuple([dateSchema, dateSchema]),
  v.check(([first, last]) => first <= last && dayOfDate(last) - dayOfDate(first) < LONGEST_RUN),
);
const streaksSchema = v.object({
  days: v.array(daySchema),
  runs: v.array(runSchema),
  longestStreak: countSchema,
});
const oldEntrySchema = v.looseObject({
  ...entrySchema.entries,
  /** The time of a clearing that it was imported after. */
  restored: v.optional(countSchema),
  /** In a clearing, the times of entries that it hid although they were dated later. */
  ahead: v.optional(v.array(countSchema)),
});
type OldEntry = v.InferOutput<typeof oldEntrySchema>;

/** A line that is no entry passes as it is, to be reported as damaged. */
export function upgradeLines(lines: readonly string[]): string[] {
  const read = lines.map((line) => [line, parseJson(line)] as const);
  const entries = read.flatMap(([, data]) => (v.is(oldEntrySchema, data) ? data : []));
  const clearedAt = timeOfClearing(lines);
  const ahead = new Set(entries.flatMap((entry) => entry.ahead ?? []));
  const isCleared = ({ kind, at, restored = 0 }: OldEntry): boolean =>
    kind === 'clearing' ||
    (!PERMANENT.includes(kind) && (at < clearedAt || ahead.has(at)) && restored < clearedAt);
  const helps = entries.filter(({ kind, practice }) => kind === 'mark' && practice);
  const firstHelp = new Map(helps.sort((one, other) => other.at - one.at).map((mark) => [mark.id, mark]));
  return read.flatMap(([line, data]) => {
    if (!v.is(oldEntrySchema, data)) return line;
    const upgraded = isCleared(data)
      ? []
      : upgradeEntry({ ...data, restored: undefined }, firstHelp.get(data.id));
    return upgraded.map(formatJson);
  });
}

/** When Clear Records was last run, or 0. Those formats hid all that was dated before it. */
export function timeOfClearing(lines: readonly string[]): number {
  const clearings = lines.filter((line) => line.startsWith('{"kind":"clearing"')).map(parseJson);
  return Math.max(0, ...clearings.map((data) => (v.is(entrySchema, data) ? data.at : 0)));
}

/** Par was stored along with the score of a greedy player. */
export const parIn = (old: unknown): unknown => (v.is(v.object({ par: v.unknown() }), old) ? old.par : old);

function upgradeEntry(entry: OldEntry, help: OldEntry | undefined): object[] {
  const { id, at } = entry;
  switch (entry.kind) {
    case 'result':
    case 'result-v2': {
      // Help in another window counted if it was dated before the finish.
      const practice = entry.practice ?? (help && help.at < at ? help.practice : null);
      return [{ ...entry, kind: 'result', practice }];
    }
    case 'rival-v2':
      return [{ ...entry, kind: 'rival' }];
    case 'par':
      return [{ ...entry, greedy: undefined }];
    case 'synced-score':
      return [{ ...entry, par: parIn(entry.par) }];
    case 'old-streaks': {
      if (!v.is(streaksSchema, entry)) return [{ kind: 'longest-streak', id, at }];
      const days = entry.runs.flatMap(([first, last]) =>
        Array.from({ length: dayOfDate(last) - dayOfDate(first) + 1 }, (_, day) => dayOfDate(first) + day),
      );
      return [
        { kind: 'longest-streak', id, at, days: entry.longestStreak },
        ...days.map((day) => ({ kind: 'synced-day', id: dateOfDay(day), at })),
        ...entry.days.flatMap(({ date, score }) =>
          score === null ? [] : { kind: 'synced-score', id: `${date} city`, at, score, isPractice: false },
        ),
      ];
    }
    default:
      return [entry];
  }
}
