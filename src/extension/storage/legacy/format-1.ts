// Turns the records that format 1 kept in `globalState` into the lines that format 2 had for them.
import * as v from 'valibot';
import { idSchema } from '../../../engine/record';
import { dailySeed } from '../../../engine/simp-city/daily';
import { CLASSIC, ruleSetKey, ruleSetSchema } from '../../../engine/simp-city/rule-set';
import { formatCode } from '../../../engine/simp-city/sharing/code';
import { BARE_SCORE, recentScoreSchema, SEEN_DEAL, TOTALS } from '../../simp-city/entries';
import type { Memento } from '../backend';
import { countSchema, formatJson, formatVersionOf, hashOf } from '../json';
import { TALLY } from '../log/results';
import { QUARANTINED_PREFIX } from '../values/stored-value';
import { daySchema, runSchema } from './lines';

const NAMES = ['tallies', 'scores', 'daily'] as const;
/** Far above what format 1 kept of anything. */
const listSchema = v.pipe(v.array(v.unknown()), v.maxLength(5000));
const anyObject = v.looseObject({});

interface OldValue {
  readonly key: string;
  readonly name: (typeof NAMES)[number];
  readonly data: unknown;
}

/** Format 1's values, along with those that it quarantined whole for one bad item. */
export function oldValuesIn(globalState: Memento): OldValue[] {
  const keys = [...globalState.keys()].sort();
  return NAMES.flatMap((name) =>
    keys
      .filter((key) => key === name || key.startsWith(`${QUARANTINED_PREFIX}${name}.`))
      .map((key) => ({ key, name, data: globalState.get(key) }))
      .filter(({ data }) => data !== undefined && formatVersionOf(data) <= 1),
  );
}

/**
 * Counts have no IDs, so they take the installation's: two machines' add up, and one machine's never count twice.
 * An item that does not fit is passed on as a line that is no entry, and so is kept aside as damaged.
 */
export function convertOldValues(values: readonly OldValue[], installation: string): string[] {
  const lines: string[] = [];
  for (const { key, name, data } of values) {
    const idFor = (item: string): string => `${installation}.${hashOf(`${key} ${item}`)}`;
    const add = (kind: string, id: string, fields: object): void =>
      void lines.push(formatJson({ kind, id, at: lines.length, ...fields }));
    const read = <T>(schema: v.GenericSchema<unknown, T>, item: unknown): T | undefined => {
      const parsed = v.safeParse(schema, item, { abortEarly: true });
      if (!parsed.success) lines.push(formatJson({ damaged: item }));
      return parsed.success ? parsed.output : undefined;
    };
    const items = <T>(schema: v.GenericSchema<unknown, T>, list: unknown): T[] =>
      (read(listSchema, list) ?? []).map((item) => read(schema, item)).filter((item) => item !== undefined);
    const old = read(anyObject, data);
    if (!old) continue;

    if (name === 'tallies')
      for (const [level, each] of Object.entries(read(anyObject, old.levels) ?? {})) {
        const tally = read(anyObject, each);
        if (tally) add(TALLY.kind, idFor(level), { level, ...tally });
      }

    if (name === 'scores')
      for (const page of items(v.looseObject({ rules: ruleSetSchema }), old.pages)) {
        const { rules, games, total } = page;
        const recent = items(recentScoreSchema, page.recent);
        // Without the totals, the recent games are all that is known to have been played.
        const totals = read(v.object({ games: countSchema, total: countSchema }), { games, total }) ?? {
          games: recent.length,
          total: recent.reduce((sum, [, score]) => sum + score, 0),
        };
        add(TOTALS.kind, idFor(ruleSetKey(rules)), { rules, ...totals, recent });
        for (const { id, ...score } of items(v.looseObject({ id: idSchema }), page.top))
          add(BARE_SCORE.kind, id, { ...score, rules });
      }

    if (name === 'daily') {
      const [days, runs] = [items(daySchema, old.days), items(runSchema, old.runs)];
      add('old-streaks', idFor(''), { days, runs, longestStreak: read(countSchema, old.longestStreak) ?? 0 });
      // A day whose score is damaged has still been seen.
      for (const day of v.is(listSchema, old.days) ? old.days : [])
        if (v.is(v.pick(daySchema, ['date']), day))
          add(SEEN_DEAL.kind, formatCode({ rules: CLASSIC, seed: dailySeed(day.date) }), { game: null });
    }
  }
  return lines;
}
