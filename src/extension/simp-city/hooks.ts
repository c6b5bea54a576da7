// What Simp City adds to the host: dailies, par, rivals and high scores.
import { isMatchOf, isOver, type Match } from '../../engine/match';
import { simpCity, type CityTypes } from '../../engine/simp-city/game';
import type { Handlers } from '../action';
import type { GameHooks } from '../hooks';
import type { Services } from '../services';
import { calendarScreen, dayOf, islandReminder, nameOfDaily } from './days';
import { isRankedAttemptInProgress, noteMove, noteSeen, openDaily, startIsland } from './deals';
import { keepReview, recordsSummaryOf, targetsOf } from './ending';
import { CITY_ENTRY_TYPES } from './entries';
import { nameScore, scoresScreen, signScore } from './high-scores';
import { CITY_MIGRATIONS } from './migrations';
import { parJob } from './par';
import type { CityIntent } from './protocol';
import { dailyOf } from './results';
import { paste, standingsScreen } from './rivals';
import { scoreTables } from './score-tables';
import { dailyProgress } from './streak';

const handlers: Handlers<CityIntent> = {
  daily: openDaily,
  island: startIsland,
  playCode: paste,
  name: nameScore,
};

/** A game's hooks are given only its own matches, which this tells the compiler. */
function forCity<Rest extends unknown[], Answer>(
  hook: (services: Services, match: Match<CityTypes>, ...rest: Rest) => Answer,
): (services: Services, match: Match, ...rest: Rest) => Answer | undefined {
  return (services, match, ...rest) =>
    isMatchOf(simpCity, match) ? hook(services, match, ...rest) : undefined;
}

export const cityHooks: GameHooks = {
  handlers,
  needsFreshData: ['daily', 'playCode'],
  entryTypes: CITY_ENTRY_TYPES,
  migrations: CITY_MIGRATIONS,
  afterMove: forCity((services, match) => {
    noteMove(services, match);
    if (isOver(match)) signScore(services, match);
  }),
  afterHint: forCity(noteSeen),
  afterReview: forCity(keepReview),
  backgroundJob: parJob,
  dailyLabel: forCity(({ clock }, { record }) => {
    const daily = dailyOf(record);
    return daily && nameOfDaily(daily, clock.today());
  }),
  lossWarning: (services, match) =>
    isRankedAttemptInProgress(services, match)
      ? 'It is your ranked attempt: another attempt at that deal is practice.'
      : undefined,
  screen(services, route) {
    if (route.name === 'scores') return scoresScreen(services, route.ruleSet);
    if (route.name === 'calendar') return calendarScreen(services, route.date);
    if (route.name === 'standings') return standingsScreen(services, route);
    return route.name === 'code' ? { name: 'code' } : undefined;
  },
  menu: (services) => ({
    daily: dailyProgress(services.storage.log, services.clock.now()),
    today: dayOf(services, services.clock.today()),
  }),
  targets: forCity(targetsOf),
  records: forCity(recordsSummaryOf),
  reminder: islandReminder,
  scoredGames: (log) => [...log.derive(scoreTables).values()].reduce((sum, { games }) => sum + games, 0),
};
