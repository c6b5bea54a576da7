// What Simp City adds to the host: dailies, par, the team and high scores.
import type { CityTypes } from '../../engine/simp-city/game';
import type { Handlers } from '../action';
import type { GameHooks } from '../hooks';
import { calendarScreen, weekUpTo } from './calendar-screen';
import { dailyOf, slotOfDaily } from './daily-slot';
import { dayOf, nameOfDaily } from './days';
import { notePlay, openDaily, startIsland, whyPractice } from './deals';
import { noteClearedDays, syncDigest } from './digest';
import { extrasOf } from './ending';
import { CITY_ENTRY_TYPES } from './entries';
import { nameScore, scoresScreen, signScore } from './high-scores';
import { parTask } from './par';
import type { CityIntent } from './protocol';
import { openRecords, recordsTabs } from './records';
import { chooseReminder, islandReminder, noteFirstDaily } from './reminder';
import { dailyProgress } from './streak';
import { teamHandlers } from './team/handlers';
import { ensureOwnId } from './team/own-id';
import { standingsScreen } from './team/standings';
import { hasTeam, teamScreen, teamToday } from './team/team';

const handlers: Handlers<CityIntent> = {
  daily: openDaily,
  island: startIsland,
  ...teamHandlers,
  name: nameScore,
  records: openRecords,
  chooseReminder,
};

export const cityHooks: GameHooks<CityTypes> = {
  handlers,
  entryTypes: CITY_ENTRY_TYPES,
  slotOf({ record }) {
    const daily = dailyOf(record);
    return daily && slotOfDaily(daily);
  },
  onPlay: notePlay,
  onFinish(services, match) {
    signScore(services, match);
    noteFirstDaily(services, match);
    ensureOwnId(services.storage.log);
  },
  onClear: noteClearedDays,
  practiceReason: whyPractice,
  onRecordsChanged(services) {
    syncDigest(services);
    ensureOwnId(services.storage.log);
  },
  backgroundTask: parTask,
  nameOf({ clock }, { record }) {
    const daily = dailyOf(record);
    return daily && nameOfDaily(daily, clock.today());
  },
  screen(services, route) {
    if (route.name === 'scores' || route.name === 'statistics')
      return scoresScreen(services, route.name, route.ruleSet);
    if (route.name === 'calendar') return calendarScreen(services, route.date);
    if (route.name === 'standings') return standingsScreen(services.storage.log, route);
    if (route.name === 'team' && hasTeam(services.storage.log)) return teamScreen(services, route.date);
    return route.name === 'code' ? { name: 'code' } : undefined;
  },
  menu(services) {
    const [{ log }, date] = [services.storage, services.clock.today()];
    return {
      daily: dailyProgress(log, date),
      today: dayOf(services, date),
      week: weekUpTo(log, date),
      team: teamToday(services),
    };
  },
  recordsTabs,
  extras: extrasOf,
  reminder: islandReminder,
};
