// Turns the high scores and the daily streak of format 1 into entries of the log, one item at a time.
import * as v from 'valibot';
import { idSchema } from '../../engine/record';
import { formatCode } from '../../engine/simp-city/sharing/code';
import { dailySeed } from '../../engine/simp-city/daily';
import { CLASSIC, ruleSetSchema } from '../../engine/simp-city/rule-set';
import { countSchema } from '../storage/json';
import type { Converter, Migration } from '../storage/legacy/migrate';
import {
  OLD_SCORE,
  OLD_STREAKS,
  OLD_TOTALS,
  oldDaySchema,
  recentScoreSchema,
  runSchema,
  SEEN_DEAL,
} from './entries';

/** Far above what format 1 kept of anything. */
const LONGEST_LIST = 5000;

const listSchema = v.pipe(v.array(v.unknown()), v.maxLength(LONGEST_LIST));

/** The items of a list that fit the schema. The others are set aside. */
function itemsOf<T>({ read }: Converter, schema: v.GenericSchema<unknown, T>, list: unknown): T[] {
  return (read(listSchema, list) ?? [])
    .map((item) => read(schema, item))
    .filter((item) => item !== undefined);
}

function convertScores(data: unknown, converter: Converter): void {
  const { read, add, addTotal } = converter;
  const book = read(v.looseObject({}), data);
  if (!book) return;
  for (const page of itemsOf(converter, v.looseObject({ rules: ruleSetSchema }), book.pages)) {
    const { rules } = page;
    const recent = itemsOf(converter, recentScoreSchema, page.recent);
    const totals = read(v.object({ games: countSchema, total: countSchema }), {
      games: page.games,
      total: page.total,
    });
    // Without the totals, the recent games are all that is known to have been played.
    const fallback = { games: recent.length, total: recent.reduce((sum, [, score]) => sum + score, 0) };
    addTotal(OLD_TOTALS, { rules, ...(totals ?? fallback), recent });
    for (const entry of itemsOf(converter, v.looseObject({ id: idSchema }), page.top)) {
      const score = read(OLD_SCORE.schema, { ...entry, rules });
      if (score) add(OLD_SCORE, entry.id, score);
    }
  }
}

function convertDaily(data: unknown, converter: Converter): void {
  const { read, add, addTotal } = converter;
  const log = read(v.looseObject({}), data);
  if (!log) return;
  addTotal(OLD_STREAKS, {
    days: itemsOf(converter, oldDaySchema, log.days),
    runs: itemsOf(converter, runSchema, log.runs),
    longestStreak: read(countSchema, log.longestStreak) ?? 0,
  });
  // A day whose score is damaged has still been seen.
  for (const day of v.is(listSchema, log.days) ? log.days : [])
    if (v.is(v.pick(oldDaySchema, ['date']), day))
      add(SEEN_DEAL, formatCode({ rules: CLASSIC, seed: dailySeed(day.date) }), { game: null });
}

export const CITY_MIGRATIONS: readonly Migration[] = [
  { key: 'scores', convert: convertScores },
  { key: 'daily', convert: convertDaily },
];
