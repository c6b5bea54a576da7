// Each day's two deals, and how they went.
import { isMatchOf, isOver } from '../../engine/match';
import { DAILY_KINDS, dailyIsland, type Daily, type DailyKind } from '../../engine/simp-city/daily';
import type { CodedDeal } from '../../engine/simp-city/deal';
import { simpCity } from '../../engine/simp-city/game';
import { startingCity, turnsOf } from '../../engine/simp-city/rule-set';
import { rate } from '../../engine/simp-city/stars';
import { twistCardOf } from '../../engine/simp-city/view/twist-card';
import { pictureOf } from '../../engine/simp-city/view/view';
import { t } from '../../engine/words';
import { dateOfDay, dayOfDate, MOST_ZONE_DAYS } from '../calendar';
import type { ReadonlyServices } from '../services';
import type { ReadonlyLog } from '../storage/log/log';
import type { GameSession } from '../state/game-session';
import { hasMedal } from './best-city';
import { dailyOf, keyOfDaily, slotOfDaily } from './daily-slot';
import { DAILY_SCORE, PAR, standingScore, type DailyScore } from './entries';
import type { Day, DayResult, DayResults } from './protocol';
import { cityResults, dealOf, finalCityOf, type CityResult } from './results';
import { addsToStreak, finishedDays } from './streak';

/** The dailies of every date that is today somewhere. */
export function dailiesNear(today: string): Daily[] {
  const first = dayOfDate(today) - MOST_ZONE_DAYS;
  const dates = Array.from({ length: 2 * MOST_ZONE_DAYS + 1 }, (_, day) => dateOfDay(first + day));
  return dates.flatMap((date) => DAILY_KINDS.map((kind) => ({ kind, date })));
}

/** "yesterday’s Daily Island", or "the Daily City of 2026-03-01". */
export function nameOfDaily({ kind, date }: Daily, today: string): string {
  const [far, ...near] =
    kind === 'island'
      ? [
          t`the Daily Island of ${date}`,
          t`yesterday’s Daily Island`,
          t`today’s Daily Island`,
          t`tomorrow’s Daily Island`,
        ]
      : [
          t`the Daily City of ${date}`,
          t`yesterday’s Daily City`,
          t`today’s Daily City`,
          t`tomorrow’s Daily City`,
        ];
  return near[dayOfDate(date) - dayOfDate(today) + 1] ?? far;
}

/** The finish that stands for a daily: the first on its day, or else the first from the calendar. */
export function resultOfDaily(log: ReadonlyLog, daily: Daily): CityResult | undefined {
  return log.derive(resultsByDaily).get(keyOfDaily(daily));
}

/** The unfinished game on a daily's deal: the attempt from its day, or else one from the calendar. */
export function runningDaily({ running }: ReadonlyServices, daily: Daily): GameSession | undefined {
  return [running.of(slotOfDaily(daily)), running.of(simpCity.id)].find((session) => {
    const own = session && !isOver(session.match) && dailyOf(session.match.record);
    return own && keyOfDaily(own) === keyOfDaily(daily);
  });
}

/** The deal of the player's own attempt at a daily, if there is one. One from before there were twists has none. */
export function dealAttempted(services: ReadonlyServices, daily: Daily): CodedDeal | undefined {
  const match = runningDaily(services, daily)?.match;
  return (match && isMatchOf(simpCity, match) ? dealOf(match) : resultOfDaily(services.storage.log, daily))
    ?.coded;
}

/** A day's card. */
export function dayOf(services: ReadonlyServices, date: string): Day {
  const island = dailyIsland(date);
  const { rules } = dealAttempted(services, { kind: 'island', date }) ?? island;
  const city = startingCity(rules);
  const result = resultOfDaily(services.storage.log, { kind: 'island', date });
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
    twist: city.twist ? twistCardOf(city.twist, rules.buildings) : null,
    picture: pictureOf((result && finalCityOf(result)) ?? city),
    runningTurns: { island: turnOf('island'), city: turnOf('city') },
  };
}

/** How a day's two dailies went. */
export function resultsOn(log: ReadonlyLog, date: string): DayResults {
  return {
    date,
    isInStreak: log.derive(finishedDays).has(dayOfDate(date)),
    island: dayResult(log, { kind: 'island', date }),
    city: dayResult(log, { kind: 'city', date }),
  };
}

function dayResult(log: ReadonlyLog, daily: Daily): DayResult | null {
  const result = resultOfDaily(log, daily);
  const own = result && {
    score: result.score,
    par: log.get(PAR, result.key)?.par,
    isPractice: result.entry.practice !== null,
  };
  const scores: DailyScore[] = [own ?? [], log.get(DAILY_SCORE, keyOfDaily(daily)) ?? []].flat();
  if (scores.length === 0) return null;
  const { score, par, isPractice } = scores.reduce(standingScore);
  return {
    score,
    rating: par === undefined ? null : rate(score, { par }),
    isPractice,
    hasMedal: result !== undefined && hasMedal(log, result.key),
  };
}

function resultsByDaily(log: ReadonlyLog): Map<string, CityResult> {
  const results = new Map<string, CityResult>();
  const all = cityResults(log);
  for (const result of [...all.filter(({ entry }) => addsToStreak(entry)), ...all])
    if (result.daily && !results.has(keyOfDaily(result.daily))) results.set(keyOfDaily(result.daily), result);
  return results;
}
