// The high scores and statistics of one rule set, in a form whose size does not grow with play.
import * as v from 'valibot';
import type { Size } from '../../engine/grid';
import { dateSchema, idSchema } from '../../engine/record';
import { BUILDING_CODES } from '../../engine/simp-city/buildings';
import type { City } from '../../engine/simp-city/city';
import { seedSchema } from '../../engine/simp-city/deal';
import { ruleSetSchema, type RuleSet } from '../../engine/simp-city/rule-set';
import type { Statistics } from '../protocol';
import { countSchema } from '../storage/document';
import { MOST_CODE_UNITS } from './player-name';

const TOP_KEPT = 10;
export const RECENT_KEPT = 30;

const entrySchema = v.object({
  id: idSchema,
  name: v.nullable(v.pipe(v.string(), v.maxLength(MOST_CODE_UNITS))),
  score: countSchema,
  date: dateSchema,
  seed: seedSchema,
  /** One digit a square: its building's place in the list of buildings. */
  city: v.string(),
});

export const pageSchema = v.pipe(
  v.object({
    rules: ruleSetSchema,
    games: countSchema,
    total: countSchema,
    top: v.array(entrySchema),
    /** Game IDs with their scores, oldest first. */
    recent: v.array(v.tuple([idSchema, countSchema])),
  }),
  v.check(
    ({ rules, top }) => top.every(({ city }) => fits(city, rules)),
    'A high score’s city does not fit its rule set.',
  ),
);

export type Entry = v.InferOutput<typeof entrySchema>;
export type Page = v.InferOutput<typeof pageSchema>;

/** A page with no games on it. */
export const emptyPage = (rules: RuleSet): Page => ({ rules, games: 0, total: 0, top: [], recent: [] });

/** Adds a game. One that is there already only takes the entry's name, so merging twice does no harm. */
export function withEntry(page: Page, entry: Entry): Page {
  if (isCounted(page, entry.id)) {
    return {
      ...page,
      top: page.top.map((other) => (other.id === entry.id ? { ...other, name: entry.name } : other)),
    };
  }
  return {
    rules: page.rules,
    games: page.games + 1,
    total: page.total + entry.score,
    // The sort is stable, so in a tie the older entry stays higher.
    top: [...page.top, entry].sort((a, b) => b.score - a.score).slice(0, TOP_KEPT),
    recent: [...page.recent, [entry.id, entry.score] satisfies Page['recent'][number]].slice(-RECENT_KEPT),
  };
}

/** Whether a recent or high-scoring game is on the page. */
export function isCounted({ top, recent }: Page, id: string): boolean {
  return recent.some(([other]) => other === id) || top.some((entry) => entry.id === id);
}

/** Games, mean, best and the recent scores. */
export function statisticsOf({ games, total, top, recent }: Page): Statistics {
  return {
    games,
    mean: games > 0 ? total / games : 0,
    best: top.at(0)?.score ?? 0,
    recent: recent.map(([, score]) => score),
  };
}

/** Writes a full city as one digit a square. */
export function packCity({ cells }: City): string {
  return cells.map((code) => BUILDING_CODES.findIndex((other) => other === code)).join('');
}

/** Reads what `packCity` writes. */
export function unpackCity({ width, height }: Size, digits: string): City {
  return { width, height, cells: [...digits].map((digit) => BUILDING_CODES[Number(digit)]) };
}

function fits(digits: string, rules: RuleSet): boolean {
  return (
    /^\d+$/.test(digits) &&
    digits.length === rules.width * rules.height &&
    unpackCity(rules, digits).cells.every((code) => code !== null && rules.buildings.includes(code))
  );
}
