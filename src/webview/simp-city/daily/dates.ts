// Dates, written as YYYY-MM-DD, in words and in steps.
import { language } from '../../../engine/words';

/** The player's own region, such as en-GB, if it has the language of the page. */
const LOCALE = navigator.language.toLowerCase().startsWith(language.tag) ? navigator.language : language.tag;

const atNoon = (date: string): Date => new Date(`${date}T12:00:00Z`);

/** "Friday 25 December", or whichever parts are asked for. */
export function dateInWords(
  date: string,
  parts: Intl.DateTimeFormatOptions = { weekday: 'long', day: 'numeric', month: 'long' },
): string {
  return atNoon(date).toLocaleDateString(LOCALE, { ...parts, timeZone: 'UTC' });
}

/** The seven dates of a date's week, which starts on Monday everywhere, as the team's does. */
export function weekOf(date: string): string[] {
  const before = (atNoon(date).getUTCDay() + 6) % 7;
  return Array.from({ length: 7 }, (_, day) => addDays(date, day - before));
}

/** The date so many days later. */
export function addDays(date: string, days: number): string {
  const later = atNoon(date);
  later.setUTCDate(later.getUTCDate() + days);
  return later.toISOString().slice(0, 10);
}
