// Each day's two deals and how they went: for the Today card, the calendar and the status bar.
import { isMatchOf, type Match } from '../../engine/match';
import {
  DAILY_TITLES,
  dailyIsland,
  type Daily,
  type DailyIsland,
  type DailyKind,
} from '../../engine/simp-city/daily';
import type { CodedDeal } from '../../engine/simp-city/deal';
import { simpCity } from '../../engine/simp-city/game';
import { startingCity, turnsOf } from '../../engine/simp-city/rule-set';
import { starsFor } from '../../engine/simp-city/stars';
import { twistCardOf } from '../../engine/simp-city/view/twist-card';
import { pictureOf } from '../../engine/simp-city/view/view';
import { dateOfDay, dayOfDate } from '../calendar';
import type { Services } from '../services';
import type { GameSession } from '../state/game-session';
import type { Reminder } from '../view/status';
import { earlierRecords } from '../storage/legacy/format-1-records';
import type { Log } from '../storage/log/log';
import { practiceOf } from '../storage/log/results';
import { SEEN_DEAL, SYNCED_SCORE, type SyncedScore } from './entries';
import type { CalendarScreen, Day, DayResult, DayResults } from './protocol';
import { cityResults, dailyOf, dealOf, drawsCode, ratingOf, type CityResult } from './results';
import { dailyProgress, finishedDays } from './streak';

/** The calendar goes back no further. */
const FIRST_DATE = '2000-01-01';

const NEAR_DAYS: Readonly<Record<number, string>> = { [-1]: 'yesterday', 0: 'today', 1: 'tomorrow' };

const keyOf = ({ kind, date }: Daily): string => `${kind} ${date}`;

let lastIsland: { readonly date: string; readonly island: DailyIsland } | undefined;

/** The reminder needs today's island after every move, so the last one made is kept. */
function islandOn(date: string): DailyIsland {
  if (lastIsland?.date !== date) lastIsland = { date, island: dailyIsland(date) };
  return lastIsland.island;
}

/** "yesterday’s Daily Island", or "the Daily City of 2026-03-01". */
export function nameOfDaily({ kind, date }: Daily, today: string): string {
  const near = NEAR_DAYS[dayOfDate(date) - dayOfDate(today)];
  return near ? `${near}’s ${DAILY_TITLES[kind]}` : `the ${DAILY_TITLES[kind]} of ${date}`;
}

/** The finish that stands for a daily: the first on its day, or else the first from the calendar. */
export function resultOfDaily(log: Log, daily: Daily): CityResult | undefined {
  return log.derive(resultsByDaily).get(keyOf(daily));
}

/** The score of a daily whose moves are not in the log: it was finished before there was one, or on another machine. */
export function scoreWithoutMoves(log: Log, { kind, date }: Daily): SyncedScore | undefined {
  const score = kind === 'city' ? log.derive(earlierRecords).days.get(date) : undefined;
  return score === undefined ? log.get(SYNCED_SCORE, `${date} ${kind}`) : { score, isPractice: false };
}

/** Each daily has a running slot of its own, which every folder and window sees. */
export const slotOfDaily = ({ kind, date }: Daily): string => `${simpCity.id}.${date}.${kind}`;

/** The unfinished game on a daily's deal: the attempt from its day, or else one from the calendar. */
export function runningDaily({ running }: Services, daily: Daily): GameSession | undefined {
  return running.unfinished().find(({ match }) => isAttempt(match, daily));
}

/** Whether a game is on this daily's deal. */
export function isAttempt(match: Match, daily: Daily): boolean {
  const own = isMatchOf(simpCity, match) ? dailyOf(match.record) : undefined;
  return own !== undefined && keyOf(own) === keyOf(daily);
}

/** The deal of the player's own attempt at a daily, if there is one. One from before there were twists has none. */
export function dealAttempted(services: Services, daily: Daily): CodedDeal | undefined {
  const match = runningDaily(services, daily)?.match;
  return match && isMatchOf(simpCity, match)
    ? dealOf(match)
    : resultOfDaily(services.storage.log, daily)?.deal;
}

/** A day's card. */
export function dayOf(services: Services, date: string): Day {
  const island = islandOn(date);
  const { rules } = dealAttempted(services, { kind: 'island', date }) ?? island;
  const city = startingCity(rules);
  const turnOf = (kind: DailyKind): number | null => {
    const moves = runningDaily(services, { kind, date })?.match.record.moves;
    return moves ? moves.length + 1 : null;
  };
  return {
    ...resultsOn(services.storage.log, date),
    islandName: island.name,
    difficulty: island.difficultyName,
    turns: turnsOf(rules),
    buildings: rules.buildings,
    twist: city.twist ? twistCardOf(city.twist) : null,
    picture: pictureOf(city),
    runningTurns: { island: turnOf('island'), city: turnOf('city') },
  };
}

/** The month of a date, which is today unless an earlier one is asked for. */
export function calendarScreen(services: Services, asked: string | undefined): CalendarScreen {
  const { storage, clock } = services;
  const today = clock.today();
  // Going through the day's number turns 31 February into a real date.
  const date = asked && asked >= FIRST_DATE && asked < today ? dateOfDay(dayOfDate(asked)) : today;
  const month = date.slice(0, 7);
  const dates = Array.from({ length: 31 }, (_, day) => dateOfDay(dayOfDate(`${month}-01`) + day));
  return {
    name: 'calendar',
    today,
    month: dates.filter((each) => each.startsWith(month)).map((each) => resultsOn(storage.log, each)),
    day: dayOf(services, date),
    daily: dailyProgress(storage.log, clock.now()),
  };
}

/** Says that today's island is waiting, until it has been begun. */
export function islandReminder({ storage: { log }, clock }: Services): Reminder | undefined {
  if (!log.isLoaded) return undefined;
  const island = islandOn(clock.today());
  if (
    log.get(SEEN_DEAL, drawsCode(island)) ||
    scoreWithoutMoves(log, { kind: 'island', date: clock.today() })
  )
    return undefined;
  return {
    text: DAILY_TITLES.island,
    tooltip: `${island.name} is waiting: ${island.difficultyName.toLowerCase()}, ${turnsOf(island.rules)} turns.`,
  };
}

function resultsOn(log: Log, date: string): DayResults {
  return {
    date,
    isInStreak: log.derive(finishedDays).has(dayOfDate(date)),
    island: dayResult(log, { kind: 'island', date }),
    city: dayResult(log, { kind: 'city', date }),
  };
}

function dayResult(log: Log, daily: Daily): DayResult | null {
  const bare = scoreWithoutMoves(log, daily);
  if (bare) {
    const { score, par, isPractice } = bare;
    return { score, rating: par ? { par: par.par, stars: starsFor(score, par) } : null, isPractice };
  }
  const result = resultOfDaily(log, daily);
  if (!result) return null;
  const { score, code, entry } = result;
  return { score, rating: ratingOf(log, code, score), isPractice: practiceOf(log, entry) !== null };
}

function resultsByDaily(log: Log): Map<string, CityResult> {
  const results = new Map<string, CityResult>();
  for (const kind of ['daily', 'archive'])
    for (const result of cityResults(log))
      if (result.daily && result.entry.origin.kind === kind && !results.has(keyOf(result.daily)))
        results.set(keyOf(result.daily), result);
  return results;
}
