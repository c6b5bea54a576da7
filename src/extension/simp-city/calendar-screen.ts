// The calendar: a month of finished islands, and the week on the Today card.
import { sketchOf, type Sketch } from '../../engine/simp-city/view/sketch';
import { dateOfDay, dayOfDate } from '../calendar';
import type { ReadonlyServices } from '../services';
import type { ReadonlyLog } from '../storage/log/log';
import { dayOf, resultOfDaily, resultsOn } from './days';
import type { CalendarScreen, DayResults } from './protocol';
import { finalCityOf } from './results';
import { dailyProgress } from './streak';

/** The calendar goes back no further. */
const FIRST_DATE = '2000-01-01';

const datesFrom = (first: number, length: number): string[] =>
  Array.from({ length }, (_, day) => dateOfDay(first + day));

/** The month of a date, which is today unless an earlier one is asked for. */
export function calendarScreen(services: ReadonlyServices, asked: string | undefined): CalendarScreen {
  const { log } = services.storage;
  const today = services.clock.today();
  // Going through the day's number turns 31 February into a real date.
  const date = asked && asked >= FIRST_DATE && asked < today ? dateOfDay(dayOfDate(asked)) : today;
  const month = date.slice(0, 7);
  return {
    name: 'calendar',
    today,
    month: datesFrom(dayOfDate(`${month}-01`), 31)
      .filter((each) => each.startsWith(month))
      .map((each) => ({ ...resultsOn(log, each), sketch: sketchOn(log, each) })),
    day: dayOf(services, date),
    daily: dailyProgress(log, today),
  };
}

/** The seven days that end on this one. */
export const weekUpTo = (log: ReadonlyLog, date: string): DayResults[] =>
  datesFrom(dayOfDate(date) - 6, 7).map((each) => resultsOn(log, each));

function sketchOn(log: ReadonlyLog, date: string): Sketch | null {
  const result = resultOfDaily(log, { kind: 'island', date }) ?? resultOfDaily(log, { kind: 'city', date });
  const city = result && finalCityOf(result);
  return city ? sketchOf(city) : null;
}
