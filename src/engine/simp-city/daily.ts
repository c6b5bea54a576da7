// The two dailies: a classic deal, and an island with its deal, for each calendar date. They must never change.
import { seededRandom, shuffled, type Random } from '../random';
import { t } from '../words';
import type { Twist } from './building';
import type { BuildingCode } from './city';
import { SEED_COUNT, type CodedDeal } from './deal';
import { DIFFICULTIES, generateIsland, ISLAND_BUILDINGS, type IslandRules } from './islands/generate';
import { LANDFORMS, type Landform } from './islands/landform';
import { CLASSIC, placeName } from './rule-set';
import { TWISTS } from './twists';

export const DAILY_KINDS = ['city', 'island'] as const;
export type DailyKind = (typeof DAILY_KINDS)[number];

export const DAILY_TITLES: Readonly<Record<DailyKind, string>> = {
  city: t`Daily City`,
  island: t`Daily Island`,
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
/** The dailies take turns with this many twists from the top of the list, so that a new one changes no date. */
const DAILY_TWISTS = 10;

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

/** What the days of a week share out, and the twists in the order that they are handed out. */
function planWeek(monday: number): { landforms: Landform[]; leftOut: BuildingCode[][]; twists: Twist[] } {
  const random = seededRandom(WEEK_SEEDS + monday);
  const landforms = shuffled(LANDFORMS, random);
  const leftOut = leftOutByDay(random);
  return { landforms, leftOut, twists: shuffled(TWISTS.slice(0, DAILY_TWISTS), random) };
}

/**
 * Each day takes the first twist in the week's queue that is for one of its buildings, and sends it to the back.
 * They take them from Sunday backwards, so that a Monday can avoid the Sunday before without working out all history.
 */
function twistOn(day: number): Twist {
  const weekday = day % WEEK;
  const { leftOut, twists: queue } = planWeek(day - weekday);
  const dayBefore = weekday === 0 ? twistOn(day - 1) : undefined;
  for (let taker = WEEK - 1; taker >= weekday; taker--) {
    const fits = (twist: Twist): boolean =>
      !leftOut[taker].includes(twist.code) && (taker > 0 || twist !== dayBefore);
    queue.push(...queue.splice(queue.findIndex(fits), 1));
  }
  return queue[queue.length - 1];
}

/** The same dates are asked for again and again: after every move, and for each shared result. */
const recent = new Map<string, DailyIsland>();
const MOST_RECENT = 100;

/** The island and deal for a date written as YYYY-MM-DD. */
export function dailyIsland(date: string): DailyIsland {
  const island = recent.get(date) ?? makeIsland(date);
  if (recent.size > MOST_RECENT) recent.clear();
  recent.set(date, island);
  return island;
}

function makeIsland(date: string): DailyIsland {
  const day = dayNumber(date);
  const weekday = day % WEEK;
  const { landforms, leftOut } = planWeek(day - weekday);

  const random = seededRandom(ISLAND_SEEDS + day);
  const landform = landforms[weekday % landforms.length];
  const rules = generateIsland({ level: weekday, landform, leftOut: leftOut[weekday] }, random);
  return {
    rules: { ...rules, twist: twistOn(day).id },
    seed: random(SEED_COUNT),
    name: placeName(rules),
    difficulty: weekday + 1,
    difficultyName: DIFFICULTIES[weekday].name,
  };
}

/** The rule set and seed of either daily. */
export function dailyDeal({ kind, date }: Daily): CodedDeal {
  const { rules, seed } = kind === 'island' ? dailyIsland(date) : { rules: CLASSIC, seed: dailySeed(date) };
  return { rules, seed };
}
