// What Simp City adds to the host: dailies, par, rivals and high scores.
import { isMatchOf, isOver, type Match } from '../../engine/match';
import { simpCity, type CityTypes } from '../../engine/simp-city/game';
import type { Handlers } from '../session/action';
import type { GameHooks } from '../session/hooks';
import type { Services } from '../session/services';
import { calendarScreen, dayOf, islandReminder, nameOfDaily } from './days';
import { isAtStake, noteMove, noteSeen, openDaily, startIsland } from './deals';
import { keepReview, standingOf, targetsOf } from './ending';
import { CITY_ENTRY_TYPES } from './entries';
import { nameScore, scoresScreen, signScore } from './high-scores';
import { CITY_MIGRATIONS } from './migrations';
import { parJob } from './par';
import type { CityIntent } from './protocol';
import { dailyOf } from './results';
import { paste, standingsScreen } from './rivals';
import { scoreTables } from './score-tables';
import { dailyStanding } from './streak';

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
  occasion: forCity(({ clock }, { record }) => {
    const daily = dailyOf(record);
    return daily && nameOfDaily(daily, clock.today());
  }),
  lossWarning: (services, match) =>
    isAtStake(services, match) ? 'It is your ranked go: another go at that deal is practice.' : undefined,
  screen(services, place) {
    if (place.name === 'scores') return scoresScreen(services, place.ruleSet);
    if (place.name === 'calendar') return calendarScreen(services, place.date);
    if (place.name === 'standings') return standingsScreen(services, place);
    return place.name === 'code' ? { name: 'code' } : undefined;
  },
  menu: (services) => ({
    daily: dailyStanding(services.storage.log, services.clock.now()),
    today: dayOf(services, services.clock.today()),
  }),
  targets: forCity(targetsOf),
  standing: forCity(standingOf),
  reminder: islandReminder,
  scoredGames: (log) => [...log.derive(scoreTables).values()].reduce((sum, { games }) => sum + games, 0),
};
