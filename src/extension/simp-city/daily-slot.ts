// Which daily a game is, and where it is kept.
import type { Origin } from '../../engine/record';
import type { Daily } from '../../engine/simp-city/daily';
import { simpCity } from '../../engine/simp-city/game';

/** Which daily a game is, whether it was started on its day or later. */
export function dailyOf({ origin, options }: { origin: Origin; options: object }): Daily | undefined {
  return 'date' in origin ? { kind: 'map' in options ? 'island' : 'city', date: origin.date } : undefined;
}

/** A daily's name in the log and the digest. */
export const keyOfDaily = ({ kind, date }: Daily): string => `${date} ${kind}`;

/** Each daily has a running slot of its own, which every folder and window sees. */
export const slotOfDaily = ({ kind, date }: Daily): string => `${simpCity.id}.${date}.${kind}`;
