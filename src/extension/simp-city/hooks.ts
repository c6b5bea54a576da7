// What Simp City adds to the host: dailies, par, rivals and high scores.
import type { CityTypes } from '../../engine/simp-city/game';
import type { Handlers } from '../action';
import type { GameHooks } from '../hooks';
import { calendarScreen, dayOf, islandReminder, nameOfDaily, slotOfDaily } from './days';
import { notePlay, openDaily, startIsland } from './deals';
import { mergeDigest } from './digest';
import { extrasOf } from './ending';
import { CITY_ENTRY_TYPES } from './entries';
import { nameScore, scoresScreen, signScore } from './high-scores';
import { parTask } from './par';
import type { CityIntent } from './protocol';
import { dailyOf } from './results';
import { paste, standingsScreen } from './rivals';
import { dailyProgress } from './streak';

const handlers: Handlers<CityIntent> = {
  daily: openDaily,
  island: startIsland,
  playCode: paste,
  name: nameScore,
};

export const cityHooks: GameHooks<CityTypes> = {
  handlers,
  entryTypes: CITY_ENTRY_TYPES,
  slotOf({ record }) {
    const daily = record.origin.kind === 'daily' ? dailyOf(record) : undefined;
    return daily && slotOfDaily(daily);
  },
  onPlay: notePlay,
  onFinish: signScore,
  onRecordsRead: mergeDigest,
  backgroundTask: parTask,
  dailyLabel({ clock }, { record }) {
    const daily = dailyOf(record);
    return daily && nameOfDaily(daily, clock.today());
  },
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
  extras: extrasOf,
  reminder: islandReminder,
};
