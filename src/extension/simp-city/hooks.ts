// What Simp City adds to the host: dailies, codes and high scores.
import { isMatchOf } from '../../engine/match';
import { simpCity } from '../../engine/simp-city/game';
import type { Handlers } from '../session/action';
import { inGame } from '../session/handlers';
import type { GameHooks } from '../session/hooks';
import { noteMove, startDaily, startFromCode } from './deals';
import { CITY_ENTRY_TYPES } from './entries';
import { nameScore, scoresScreen, standingOf } from './high-scores';
import { CITY_MIGRATIONS } from './migrations';
import type { CityIntent } from './protocol';
import { scoreTables } from './score-tables';
import { dailyStanding } from './streak';

const handlers: Handlers<CityIntent> = {
  daily: startDaily,
  playCode: startFromCode,
  name: inGame((services, { match }, { text }) => nameScore(services, match.record.id, text)),
};

export const cityHooks: GameHooks = {
  handlers,
  needsFreshData: ['daily', 'playCode'],
  entryTypes: CITY_ENTRY_TYPES,
  migrations: CITY_MIGRATIONS,
  afterMove: (services, match) => isMatchOf(simpCity, match) && noteMove(services, match),
  screen(services, place) {
    if (place.name === 'scores') return scoresScreen(services, place.ruleSet);
    return place.name === 'code' ? { name: 'code' } : undefined;
  },
  menu: ({ storage, clock }) => ({ daily: dailyStanding(storage.log, clock.now()) }),
  standing: (services, match) => (isMatchOf(simpCity, match) ? standingOf(services, match) : undefined),
  scoredGames: (log) => [...log.derive(scoreTables).values()].reduce((sum, { games }) => sum + games, 0),
};
