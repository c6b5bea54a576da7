// The two dailies: a classic deal, and an island with its deal, for each calendar date. They must never change.
import { seededRandom, shuffled, type Random } from '../random';
import type { BuildingCode } from './city';
import { SEED_COUNT, type CodedDeal } from './deal';
import { DIFFICULTIES, generateIsland, ISLAND_BUILDINGS, type IslandRules } from './islands/generate';
import { LANDFORMS } from './islands/landform';
import { CLASSIC, ruleSetName } from './rule-set';

export const DAILY_KINDS = ['city', 'island'] as const;
export type DailyKind = (typeof DAILY_KINDS)[number];

export const DAILY_TITLES: Readonly<Record<DailyKind, string>> = {
  city: 'Daily City',
  island: 'Daily Island',
};

export interface Daily {
  readonly kind: DailyKind;
  /** YYYY-MM-DD. */
  readonly date: string;
}

export interface DailyIsland extends CodedDeal {
  readonly rules: IslandRules;
  readonly name: string;
  /** From 1 on Monday to 7 on Sunday. */
  readonly difficulty: number;
  /** "Gentle", "Moderate", "Tricky" or "Hard". */
  readonly difficultyName: string;
}

const WEEK = 7;
/** These keep the seeds of weeks, of islands and of the Daily City's dates apart. */
const WEEK_SEEDS = 200_000_000;
const ISLAND_SEEDS = 300_000_000;

/** The Daily City's seed for a date written as YYYY-MM-DD. */
export function dailySeed(date: string): number {
  return seededRandom(Number(date.replaceAll('-', '')))(SEED_COUNT);
}

/** The Julian day number, which is a multiple of seven on Mondays. */
function dayNumber(date: string): number {
  const [year, month, day] = date.split('-').map(Number);
  // Years are counted from March, so that a leap day comes last.
  const years = year + 4800 - (month < 3 ? 1 : 0);
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return day + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + 365 * years + leapDays - 32045;
}

/** The two types that sit out on each day of a week. They rotate, so no two days have the same five. */
function leftOutByDay(random: Random): BuildingCode[][] {
  for (;;) {
    const order = shuffled(ISLAND_BUILDINGS, random);
    const pairs = DIFFICULTIES.map((_, day) =>
      [0, 1].map((offset) => order[(2 * day + offset) % order.length]),
    );
    // Houses among beaches is the best plan on most coasts. Resting them on different days rules it out on four.
    if (!pairs.some((pair) => pair.includes('BCH') && pair.includes('HSE'))) return pairs;
  }
}

/** The island and deal for a date written as YYYY-MM-DD. */
export function dailyIsland(date: string): DailyIsland {
  const day = dayNumber(date);
  const weekday = day % WEEK;
  const weekRandom = seededRandom(WEEK_SEEDS + day - weekday);
  const landforms = shuffled(LANDFORMS, weekRandom);
  const leftOut = leftOutByDay(weekRandom)[weekday];

  const random = seededRandom(ISLAND_SEEDS + day);
  const landform = landforms[weekday % landforms.length];
  const rules = generateIsland({ level: weekday, landform, leftOut }, random);
  return {
    rules,
    seed: random(SEED_COUNT),
    name: ruleSetName(rules),
    difficulty: weekday + 1,
    difficultyName: DIFFICULTIES[weekday].name,
  };
}

/** The rule set and seed of either daily. */
export function dailyDeal({ kind, date }: Daily): CodedDeal {
  const { rules, seed } = kind === 'island' ? dailyIsland(date) : { rules: CLASSIC, seed: dailySeed(date) };
  return { rules, seed };
}
