// Calendar dates as YYYY-MM-DD, and the player's clock. Days are counted in UTC, where all are equally long.
import * as v from 'valibot';

/** Time zones span 26 hours, so two players' dates can be two days apart. */
export const MOST_ZONE_DAYS = 2;

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const DAY_MINUTES = DAY_MS / MINUTE_MS;

export const momentSchema = v.object({
  /** Milliseconds since 1970. */
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9999, 0))),
  /** Minutes east of UTC, where the player was. */
  utcOffset: v.pipe(v.number(), v.minValue(-DAY_MINUTES), v.maxValue(DAY_MINUTES)),
});

export type Moment = v.InferOutput<typeof momentSchema>;

/** The date on the player's own calendar at a moment. */
export function localDate({ time, utcOffset }: Moment): string {
  return new Date(time + utcOffset * MINUTE_MS).toISOString().slice(0, 10);
}

/** The time on the player's own clock at a moment, as HH:MM. */
export function localTime({ time, utcOffset }: Moment): string {
  return new Date(time + utcOffset * MINUTE_MS).toISOString().slice(11, 16);
}

/** The days from 1 January 1970 to a date. */
export function dayOfDate(date: string): number {
  return Date.parse(`${date}T00:00:00Z`) / DAY_MS;
}

/** The date that many days after 1 January 1970. */
export function dateOfDay(day: number): string {
  return localDate({ time: day * DAY_MS, utcOffset: 0 });
}

/** The host may run on a server in another time zone, so the page's clock is used once it is known. */
export class PlayerClock {
  private page?: { readonly lead: number; readonly utcOffset: number };

  constructor(
    private readonly hostNow: () => Date,
    /** The last `foreignOffset`, for the time before any page has opened. */
    private readonly lastKnownOffset: () => number | undefined = () => undefined,
  ) {}

  /** The player's time zone, if that is not the host's. One that is the host's follows it on a journey. */
  get foreignOffset(): number | undefined {
    const { utcOffset } = this.now();
    return utcOffset === -this.hostNow().getTimezoneOffset() ? undefined : utcOffset;
  }

  set({ time, utcOffset }: Moment): void {
    this.page = { lead: time - this.hostNow().getTime(), utcOffset };
  }

  now(): Moment {
    const now = this.hostNow();
    const { lead, utcOffset } = this.page ?? {
      lead: 0,
      utcOffset: this.lastKnownOffset() ?? -now.getTimezoneOffset(),
    };
    return { time: now.getTime() + lead, utcOffset };
  }

  today(): string {
    return localDate(this.now());
  }
}
