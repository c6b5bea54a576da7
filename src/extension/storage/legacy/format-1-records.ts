// What format 1 kept, which was totals and final cities but no moves: its entries in the log, and what they tell.
import * as v from 'valibot';
import { dateSchema, idSchema } from '../../../engine/record';
import { BUILDING_CODES } from '../../../engine/simp-city/buildings';
import type { City } from '../../../engine/simp-city/city';
import { seedSchema, type CodedDeal } from '../../../engine/simp-city/deal';
import { ruleSetSchema } from '../../../engine/simp-city/rule-set';
import { t } from '../../../engine/words';
import { dateOfDay, dayOfDate } from '../../calendar';
import { countSchema } from '../json';
import { keepFirst, type EntryType } from '../log/entries';
import type { Log } from '../log/log';

/** A century. A longer run is damage, and would be slow to count. */
const LONGEST_RUN = 36_525;

const typeOf = <Data extends object>(
  kind: string,
  schema: v.GenericSchema<unknown, Data>,
): EntryType<Data> => ({ kind, schema, merge: keepFirst });

export const recentScoreSchema = v.tuple([idSchema, countSchema]);
export const daySchema = v.object({ date: dateSchema, score: v.nullable(countSchema) });
export const tallySchema = v.object({ wins: countSchema, draws: countSchema, losses: countSchema });
/** The first and last dates of an unbroken run of finished days. */
export const runSchema = v.pipe(
  v.tuple([dateSchema, dateSchema]),
  v.check(([first, last]) => first <= last && dayOfDate(last) - dayOfDate(first) < LONGEST_RUN),
);

/** A high score, under its game's ID. Its city is a digit a square: the building's place in the list of buildings. */
export const OLD_SCORE = typeOf(
  'old-score',
  v.pipe(
    v.object({
      rules: ruleSetSchema,
      name: v.nullable(v.pipe(v.string(), v.maxLength(400))),
      score: countSchema,
      date: dateSchema,
      seed: seedSchema,
      city: v.pipe(v.string(), v.digits()),
    }),
    v.check(
      ({ rules, city }) =>
        city.length === rules.width * rules.height &&
        [...city].every((digit) => rules.buildings.includes(BUILDING_CODES[Number(digit)])),
      t`A high score’s city does not fit its rule set.`,
    ),
  ),
);

/** The statistics of one rule set, with its recent games' IDs and scores, oldest first. */
export const OLD_TOTALS = typeOf(
  'old-totals',
  v.object({
    rules: ruleSetSchema,
    games: countSchema,
    total: countSchema,
    recent: v.array(recentScoreSchema),
  }),
);

/** The Daily City's last scores and streaks. */
export const OLD_STREAKS = typeOf(
  'old-streaks',
  v.object({ days: v.array(daySchema), runs: v.array(runSchema), longestStreak: countSchema }),
);

/** Wins and losses against one level, which is named as "game/level". */
export const OLD_TALLY = typeOf('old-tally', v.object({ level: v.string(), ...tallySchema.entries }));

/** The hash of values that have been moved. A window with a stale memento may put them back, even after a clearing. */
export const MIGRATED: EntryType = { ...typeOf('migrated', v.object({})), isPermanent: true };

export const FORMAT_1_ENTRY_TYPES: readonly EntryType[] = [
  OLD_SCORE,
  OLD_TOTALS,
  OLD_STREAKS,
  OLD_TALLY,
  MIGRATED,
];

/** A high score whose city is known, though its moves are not. */
export interface EarlierScore {
  readonly id: string;
  readonly name: string | null;
  readonly score: number;
  readonly date: string;
  readonly deal: CodedDeal;
  readonly city: City;
}

/** The records from before the log, which those of later games are added to. */
export interface EarlierRecords {
  readonly scores: readonly EarlierScore[];
  readonly totals: readonly v.InferOutput<typeof OLD_TOTALS.schema>[];
  readonly tallies: readonly v.InferOutput<typeof OLD_TALLY.schema>[];
  /** The dates on which the Daily City was finished, each with its score if that was kept. */
  readonly days: ReadonlyMap<string, number | undefined>;
  readonly longestStreak: number;
}

/** Call it through `Log.derive`. */
export function earlierRecords(log: Log): EarlierRecords {
  const streaks = log.all(OLD_STREAKS);
  const days = new Map<string, number | undefined>();
  for (const [first, last] of streaks.flatMap(({ runs }) => runs))
    for (let day = dayOfDate(first); day <= dayOfDate(last); day++) days.set(dateOfDay(day), undefined);
  for (const { date, score } of streaks.flatMap((each) => each.days))
    if (score !== null) days.set(date, score);
  return {
    scores: log.all(OLD_SCORE).map(({ rules, seed, city, ...score }) => ({
      ...score,
      deal: { rules, seed },
      city: {
        width: rules.width,
        height: rules.height,
        cells: [...city].map((digit) => BUILDING_CODES[Number(digit)]),
      },
    })),
    totals: log.all(OLD_TOTALS),
    tallies: log.all(OLD_TALLY),
    days,
    longestStreak: Math.max(0, ...streaks.map(({ longestStreak }) => longestStreak)),
  };
}
