// Turns the records that format 1 kept in `globalState` into entries of the log, one item at a time.
import * as v from 'valibot';
import { idSchema } from '../../../engine/record';
import { dailySeed } from '../../../engine/simp-city/daily';
import { CLASSIC, ruleSetSchema } from '../../../engine/simp-city/rule-set';
import { formatCode } from '../../../engine/simp-city/sharing/code';
import { SEEN_DEAL } from '../../simp-city/entries';
import type { Memento } from '../backend';
import { countSchema, formatJson, hashOf, versionOf } from '../json';
import { QUARANTINED, type Entry, type EntryType } from '../log/entries';
import type { Log } from '../log/log';
import { QUARANTINED_PREFIX } from '../values/stored-value';
import {
  daySchema,
  MIGRATED,
  OLD_SCORE,
  OLD_STREAKS,
  OLD_TALLY,
  OLD_TOTALS,
  recentScoreSchema,
  runSchema,
  tallySchema,
} from './format-1-records';

/** Far above what format 1 kept of anything. */
const listSchema = v.pipe(v.array(v.unknown()), v.maxLength(5000));

/** The same data always gives the same entries, so no window counts any twice. */
class Converter {
  readonly entries: Entry[] = [];

  constructor(private readonly source: string) {}

  tallies(data: unknown): void {
    const levels = this.read(v.object({ levels: v.record(v.string(), v.unknown()) }), data)?.levels ?? {};
    for (const [level, each] of Object.entries(levels)) {
      const tally = this.read(tallySchema, each);
      if (tally) this.add(OLD_TALLY, { level, ...tally });
    }
  }

  scores(data: unknown): void {
    const book = this.read(v.looseObject({}), data);
    for (const page of book ? this.items(v.looseObject({ rules: ruleSetSchema }), book.pages) : []) {
      const { rules, games, total } = page;
      const recent = this.items(recentScoreSchema, page.recent);
      const totals = this.read(v.object({ games: countSchema, total: countSchema }), { games, total });
      // Without the totals, the recent games are all that is known to have been played.
      const fallback = { games: recent.length, total: recent.reduce((sum, [, score]) => sum + score, 0) };
      this.add(OLD_TOTALS, { rules, ...(totals ?? fallback), recent });
      for (const entry of this.items(v.looseObject({ id: idSchema }), page.top)) {
        const score = this.read(OLD_SCORE.schema, { ...entry, rules });
        if (score) this.add(OLD_SCORE, score, entry.id);
      }
    }
  }

  daily(data: unknown): void {
    const old = this.read(v.looseObject({}), data);
    if (!old) return;
    this.add(OLD_STREAKS, {
      days: this.items(daySchema, old.days),
      runs: this.items(runSchema, old.runs),
      longestStreak: this.read(countSchema, old.longestStreak) ?? 0,
    });
    // A day whose score is damaged has still been seen.
    for (const day of v.is(listSchema, old.days) ? old.days : [])
      if (v.is(v.pick(daySchema, ['date']), day))
        this.add(SEEN_DEAL, { game: null }, formatCode({ rules: CLASSIC, seed: dailySeed(day.date) }));
  }

  /** A count has no ID of its own. It gets one from its source, and so adds up with those from other machines. */
  add<Data extends object>(
    { kind }: EntryType<Data>,
    data: Data,
    id = `${this.source}.${this.entries.length}`,
  ): void {
    this.entries.push({ kind, id, at: this.entries.length, ...data });
  }

  /** The data as the schema's type. If it does not fit, it alone is quarantined. */
  private read<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T | undefined {
    const parsed = v.safeParse(schema, data, { abortEarly: true });
    if (parsed.success) return parsed.output;
    const text = formatJson(data ?? null);
    this.add(QUARANTINED, { text }, hashOf(text));
    return undefined;
  }

  private items<T>(schema: v.GenericSchema<unknown, T>, list: unknown): T[] {
    return (this.read(listSchema, list) ?? [])
      .map((item) => this.read(schema, item))
      .filter((item) => item !== undefined);
  }
}

/** Adds the old values to a loaded log, along with those that format 1 quarantined whole for one bad item. */
export function convertRecords(globalState: Memento, log: Log): { keys: string[]; damaged: number } {
  const keys = [...globalState.keys()].sort();
  const found = (['tallies', 'scores', 'daily'] as const).flatMap((name) =>
    keys
      .filter((key) => key === name || key.startsWith(`${QUARANTINED_PREFIX}${name}.`))
      .map((key) => ({ key, name, data: globalState.get(key) }))
      .filter(({ data }) => data !== undefined && versionOf(data) <= 1),
  );
  const source = hashOf(formatJson(found.map(({ data }) => data)));
  const converter = new Converter(source);
  if (found.length > 0 && !log.get(MIGRATED, source)) {
    for (const { name, data } of found) converter[name](data);
    converter.add(MIGRATED, {}, source);
    for (const entry of converter.entries) log.import(entry);
  }
  const damaged = converter.entries.filter(({ kind }) => kind === QUARANTINED.kind).length;
  return { keys: found.map(({ key }) => key), damaged };
}
