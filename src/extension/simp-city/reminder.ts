// The status bar's reminder of the day's island, and the one time that the player is asked about it.
import type { Match } from '../../engine/match';
import { DAILY_TITLES, dailyIsland } from '../../engine/simp-city/daily';
import { turnsOf } from '../../engine/simp-city/rule-set';
import { t } from '../../engine/words';
import type { Action } from '../action';
import type { Reminder } from '../platform';
import type { ReadonlyServices, Services } from '../services';
import { modeOf } from '../state/modes';
import { keyOfDaily, slotOfDaily } from './daily-slot';
import { digestOf } from './digest';

/** Says that today's island is waiting, until it has been begun. It needs no log, so activation stays quick. */
export function islandReminder(services: ReadonlyServices): Reminder | undefined {
  const daily = { kind: 'island', date: services.clock.today() } as const;
  const { seen, scores } = digestOf(services);
  const moves = services.running.of(slotOfDaily(daily))?.match.record.moves;
  if (moves?.length || seen.includes(keyOfDaily(daily)) || keyOfDaily(daily) in scores) return undefined;
  const island = dailyIsland(daily.date);
  return {
    text: DAILY_TITLES.island,
    tooltip: t`${island.name} is waiting: ${island.difficultyName}, ${turnsOf(island.rules)} turns.`,
  };
}

/** Notes the first daily to be finished, whose ending asks about the reminder. */
export function noteFirstDaily({ storage: { preferences } }: Services, { record }: Match): void {
  if (modeOf(record).hasDeadline && preferences.read().reminderQuestionIn === undefined)
    preferences.change({ reminderQuestionIn: record.id });
}

/** Whether this game's ending asks. */
export function asksAboutReminder({ storage, platform }: ReadonlyServices, { record }: Match): boolean {
  return storage.preferences.read().reminderQuestionIn === record.id && !platform.wantsReminders();
}

/** Takes the answer. */
export function chooseReminder(
  { storage, platform, navigation }: Services,
  { isWanted }: Action<'chooseReminder'>,
): void {
  storage.preferences.change({ reminderQuestionIn: null });
  if (!isWanted) return;
  platform.turnOnReminders();
  navigation.tell('success', t`Each day’s island will wait in the status bar.`);
}
