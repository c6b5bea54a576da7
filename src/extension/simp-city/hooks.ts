// What Simp City adds to the host: dailies, par, the team and high scores.
import type { CityTypes } from '../../engine/simp-city/game';
import type { GameHooks, Handlers } from '../services';
import { calendarScreen, weekUpTo } from './calendar-screen';
import { dailyOf, slotOfDaily } from './daily-slot';
import { dayOf, nameOfDaily } from './days';
import { notePlay, openDaily, startIsland, whyPractice } from './deals';
import { noteClearedDays, syncDigest } from './digest';
import { extrasOf } from './ending';
import { CITY_ENTRY_TYPES, GRADED } from './entries';
import { nameScore, scoresScreen, signScore } from './high-scores';
import { backgroundTask } from './background';
import { bestOf, keepBest } from './best-city';
import {
  bestCityScreen,
  lessonOf,
  lessonsOnMenu,
  noteSolved,
  playFaceUp,
  solutionsIn,
  startLesson,
} from './face-up';
import { dealOf } from './results';
import { modeOf } from '../state/modes';
import { lessonList } from '../../engine/simp-city/lessons/cards';
import type { CityIntent } from './protocol';
import { openRecords, recordsTabs } from './records';
import { chooseReminder, islandReminder, noteFirstDaily } from './reminder';
import { dailyProgress } from './streak';
import { followFolder } from './team/folder';
import { teamHandlers } from './team/handlers';
import { askWhose, ensureOwnId } from './team/own-id';
import { standingsScreen, teamScreen } from './team/screens';
import { teamToday } from './team/table';

const handlers: Handlers<CityIntent> = {
  daily: openDaily,
  island: startIsland,
  faceUp: playFaceUp,
  lesson: startLesson,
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
    return daily ? slotOfDaily(daily) : `${record.game}.${record.origin.kind}`;
  },
  onPlay: notePlay,
  onFinish(services, match) {
    signScore(services, match);
    noteSolved(services.storage.log, match);
    noteFirstDaily(services, match);
    ensureOwnId(services.storage.log);
  },
  onReview({ storage: { log } }, match, { steps, best }) {
    const { id } = match.record;
    if (steps.length > 0 && !log.get(GRADED, id))
      log.add(GRADED, id, { grades: steps.map(({ grade }) => grade) });
    // The player's own game must not stand in for the search's answer.
    if (best && best.total > (bestOf(log, dealOf(match))?.total ?? Infinity))
      keepBest(log, dealOf(match).key, best);
  },
  onClear: noteClearedDays,
  practiceReason: whyPractice,
  onRecordsChanged(services) {
    syncDigest(services);
    ensureOwnId(services.storage.log);
  },
  onShow: followFolder,
  importQuestion: ({ storage }, imported, action) => askWhose(storage.log, imported, action),
  backgroundTask,
  bestGame: ({ storage }, match) => bestOf(storage.log, dealOf(match)),
  nameOf({ clock }, match) {
    const daily = dailyOf(match.record);
    return daily
      ? nameOfDaily(daily, clock.today())
      : (lessonOf(match)?.name ?? modeOf(match.record).name ?? undefined);
  },
  screen(services, route) {
    if (route.name === 'scores' || route.name === 'statistics')
      return scoresScreen(services, route.name, route.ruleSet);
    if (route.name === 'calendar') return calendarScreen(services, route.date);
    if (route.name === 'lessons')
      return { name: 'lessons', ...lessonList(solutionsIn(services.storage.log)) };
    if (route.name === 'best-city') return bestCityScreen(services, route.step);
    if (route.name === 'standings') return standingsScreen(services.storage.log, route);
    if (route.name === 'team') return teamScreen(services, route.date);
    return route.name === 'code' ? { name: 'code' } : undefined;
  },
  menu(services) {
    const [{ log }, date] = [services.storage, services.clock.today()];
    const today = dayOf(services, date);
    return {
      daily: dailyProgress(log, date),
      today,
      lessons: lessonsOnMenu(log, today.twist?.id),
      week: weekUpTo(log, date),
      team: teamToday(services),
    };
  },
  recordsTabs,
  extras: extrasOf,
  reminder: islandReminder,
};
