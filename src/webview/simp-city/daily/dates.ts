// Dates, written as YYYY-MM-DD, in words and in steps.

const atNoon = (date: string): Date => new Date(`${date}T12:00:00Z`);

/** "Friday 25 December", or whichever parts are asked for. */
export function dateInWords(
  date: string,
  parts: Intl.DateTimeFormatOptions = { weekday: 'long', day: 'numeric', month: 'long' },
): string {
  return atNoon(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

/** From 0 on Monday to 6 on Sunday, as the islands' week runs. */
export const weekdayOf = (date: string): number => (atNoon(date).getUTCDay() + 6) % 7;

/** The date so many days later. */
export function addDays(date: string, days: number): string {
  const later = atNoon(date);
  later.setUTCDate(later.getUTCDate() + days);
  return later.toISOString().slice(0, 10);
}
