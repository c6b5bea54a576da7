// Each day's two deals, and how they went.
import { isMatchOf, type Match } from '../../engine/match';
import { DAILY_TITLES, dailyIsland, type Daily, type DailyKind } from '../../engine/simp-city/daily';
import type { CodedDeal } from '../../engine/simp-city/deal';
import { simpCity } from '../../engine/simp-city/game';
import { startingCity, turnsOf } from '../../engine/simp-city/rule-set';
import { rate } from '../../engine/simp-city/stars';
import { twistCardOf } from '../../engine/simp-city/view/twist-card';
import { pictureOf } from '../../engine/simp-city/view/view';
import { t } from '../../engine/words';
import { dayOfDate } from '../calendar';
import type { Services } from '../services';
import type { GameSession } from '../state/game-session';
import { earlierRecords } from '../storage/legacy/format-1-records';
import type { Log } from '../storage/log/log';
import { practiceOf } from '../storage/log/results';
import { SYNCED_SCORE, type SyncedScore } from './entries';
import type { Day, DayResult, DayResults } from './protocol';
import { cityResults, dailyOf, dealOf, ratingOf, type CityResult } from './results';
import { finishedDays } from './streak';

const keyOf = ({ kind, date }: Daily): string => `${kind} ${date}`;

/** "yesterday’s Daily Island", or "the Daily City of 2026-03-01". */
export function nameOfDaily({ kind, date }: Daily, today: string): string {
  const title = DAILY_TITLES[kind];
  const near = [t`yesterday’s ${title}`, t`today’s ${title}`, t`tomorrow’s ${title}`];
  return near[dayOfDate(date) - dayOfDate(today) + 1] ?? t`the ${title} of ${date}`;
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
  const island = dailyIsland(date);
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
    twist: city.twist ? twistCardOf(city.twist, rules.buildings) : null,
    picture: pictureOf(city),
    runningTurns: { island: turnOf('island'), city: turnOf('city') },
  };
}

/** How a day's two dailies went. */
export function resultsOn(log: Log, date: string): DayResults {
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
    return { score, rating: par ? rate(score, par) : null, isPractice };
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
