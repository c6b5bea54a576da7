// Calendar dates as YYYY-MM-DD. Days are counted in UTC, where no clock change makes one longer.

const DAY_MS = 86_400_000;

/** The date on the player's own calendar at this moment. */
export function localDate(moment: Date): string {
  return dateOfDay(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY_MS);
}

/** The days from 1 January 1970 to a date. */
export function dayOfDate(date: string): number {
  return Date.parse(`${date}T00:00:00Z`) / DAY_MS;
}

/** The date that many days after 1 January 1970. */
export function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}
