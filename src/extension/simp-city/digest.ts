// The digest: the days played, recent daily scores, the name and the player ID, small enough for Settings Sync.
// Any two merge to the same one in either order, so a machine can put back what another's write has dropped.
import * as v from 'valibot';
import { dateSchema } from '../../engine/record';
import { DAILY_KINDS, dailyDeal } from '../../engine/simp-city/daily';
import { dateOfDay } from '../calendar';
import type { ReadonlyServices, Services } from '../services';
import type { Log, ReadonlyLog } from '../storage/log/log';
import { randomId } from '../storage/backend';
import { countSchema, formatJson, formatVersionOf } from '../storage/json';
import { keyOfDaily } from './daily-slot';
import { dailiesNear } from './days';
import { CLEARED_DAYS, DAILY_SCORE, FINISHED_DAY, OWN_NAME, PAR, SEEN_DEAL } from './entries';
import { dailyScoreSchema, laterName, ownNameSchema, standingScore } from './entries';
import { cityResults, drawsCode } from './results';
import { addsToStreak, finishedDays } from './streak';
import { adoptOwnId, ownId, ownIdSchema } from './team/own-id';

/** With the longest name, these keep it under 10 KB. */
const MOST_MONTHS = 180;
const MOST_SCORES = 60;
const MOST_SEEN = 20;

const dailyKeySchema = v.pipe(
  v.string(),
  v.regex(RegExp(`^\\d{4}-\\d\\d-\\d\\d (${DAILY_KINDS.join('|')})$`)),
);
const digestSchema = v.object({
  version: v.literal(2),
  /** By YYYY-MM, with bit 0 set if a daily was finished on the 1st, and so on. */
  months: v.record(v.pipe(v.string(), v.regex(/^\d{4}-\d\d$/)), countSchema),
  scores: v.record(dailyKeySchema, dailyScoreSchema),
  /** The dailies whose draws have been seen, on whichever machine. */
  seen: v.array(dailyKeySchema),
  name: v.fallback(v.optional(ownNameSchema), undefined),
  id: v.optional(ownIdSchema),
});
export type Digest = v.InferOutput<typeof digestSchema>;

const EMPTY: Digest = { version: 2, months: {}, scores: {}, seen: [] };

/** The digest as it is stored. One that is damaged is empty. */
export const digestOf = ({ storage }: ReadonlyServices): Digest =>
  v.parse(v.fallback(digestSchema, EMPTY), storage.digest);

/** Adds to the log what only the digest has, and to the digest what only the log has. */
export function syncDigest(services: Services): void {
  const { storage, clock } = services;
  const { log } = storage;
  if (formatVersionOf(storage.digest) > EMPTY.version) return;
  const theirs = digestOf(services);
  // A result that a crash could still lose must not use up the day's attempt.
  const isLogWritten = !log.hasUnwritten;
  const near = log.derive(drawsNear, clock.today());
  takeIn(log, theirs);
  for (const [key, code] of near)
    if (theirs.seen.includes(key) && !log.get(SEEN_DEAL, code)) log.add(SEEN_DEAL, code, { game: null });
  if (!isLogWritten) return;

  const seen = near.flatMap(([key, code]) => (log.get(SEEN_DEAL, code) ? key : []));
  const name = log.get(OWN_NAME, 'self');
  const ours = { ...log.derive(digestOfLog), seen, name: name && v.parse(ownNameSchema, name) };
  // The ID alone is not worth a sync.
  const id = name || Object.keys(ours.months).length > 0 ? ownId(log) : undefined;
  const merged = mergeDigests(theirs, { ...ours, id });
  if (formatJson(merged) !== formatJson(mergeDigests(theirs, EMPTY))) storage.digest = merged;
}

/** The union of two digests, cut to the latest of each thing. */
export function mergeDigests(one: Digest, other: Digest): Digest {
  const ids = [one.id ?? [], other.id ?? []].flat().sort((a, b) => a.at - b.at || a.player - b.player);
  return {
    version: EMPTY.version,
    months: union(one.months, other.months, MOST_MONTHS, (a, b) => a | b),
    scores: union(one.scores, other.scores, MOST_SCORES, standingScore),
    seen: [...new Set([...one.seen, ...other.seen])].sort().slice(-MOST_SEEN),
    name: one.name && other.name ? laterName(one.name, other.name) : (one.name ?? other.name),
    id: ids.at(0),
  };
}

/** Notes what Clear Records is about to remove, so that the digest does not bring it back. */
export function noteClearedDays({ storage: { log }, platform }: Services): void {
  const days = [...log.derive(finishedDays)].map(dateOfDay);
  const keys = [...days, ...Object.keys(log.derive(digestOfLog).scores)];
  log.add(CLEARED_DAYS, randomId(platform), { keys });
}

function union<T>(
  one: Record<string, T>,
  other: Record<string, T>,
  most: number,
  merge: (a: T, b: T) => T,
): Record<string, T> {
  const keys = Object.keys({ ...one, ...other }).sort();
  return Object.fromEntries(
    keys.slice(-most).map((key) => [key, merge(one[key] ?? other[key], other[key] ?? one[key])]),
  );
}

const drawsNear = (_: ReadonlyLog, today: string): (readonly [string, string])[] =>
  dailiesNear(today).map((daily) => [keyOfDaily(daily), drawsCode(dailyDeal(daily))]);

const clearedKeys = (log: ReadonlyLog): Set<string> =>
  new Set(log.all(CLEARED_DAYS).flatMap(({ keys }) => keys));

function takeIn(log: Log, { months, scores, name, id }: Digest): void {
  const [own, cleared] = [log.derive(digestOfLog), log.derive(clearedKeys)];
  for (const [month, days] of Object.entries(months))
    for (let day = 1, missing = days & ~own.months[month]; missing !== 0; day++, missing >>>= 1) {
      const date = `${month}-${String(day).padStart(2, '0')}`;
      if (missing & 1 && !cleared.has(date) && v.is(dateSchema, date) && !log.get(FINISHED_DAY, date))
        log.add(FINISHED_DAY, date, {});
    }
  for (const [key, score] of Object.entries(scores)) {
    const known = own.scores[key];
    if (!cleared.has(key) && (!known || standingScore(known, score) !== known))
      log.add(DAILY_SCORE, key, score);
  }
  const ownName = log.get(OWN_NAME, 'self');
  if (name && (!ownName || laterName(ownName, name) !== ownName)) log.add(OWN_NAME, 'self', name);
  if (id) adoptOwnId(log, id);
}

function digestOfLog(log: ReadonlyLog): Digest {
  const { months, scores }: Digest = { ...EMPTY, months: {}, scores: {} };
  for (const date of [...log.derive(finishedDays)].map(dateOfDay))
    months[date.slice(0, 7)] |= 1 << (Number(date.slice(8)) - 1);
  for (const { id, score, par, isPractice } of log.all(DAILY_SCORE)) scores[id] = { score, par, isPractice };
  for (const { entry, daily, key, score } of cityResults(log)) {
    if (!daily || !addsToStreak(entry)) continue;
    const own = { score, par: log.get(PAR, key)?.par, isPractice: entry.practice !== null };
    scores[keyOfDaily(daily)] = standingScore(scores[keyOfDaily(daily)] ?? own, own);
  }
  return { ...EMPTY, months, scores };
}
