// The digest: the days played, recent daily scores, the name and the player ID, small enough for Settings Sync.
// It outlasts the files, and merges by union, so any machine can put back what another's write has dropped.
import * as v from 'valibot';
import { dateSchema } from '../../engine/record';
import { DAILY_KINDS } from '../../engine/simp-city/daily';
import { dateOfDay, localDate } from '../calendar';
import type { Services } from '../services';
import { countSchema, formatJson, versionOf } from '../storage/json';
import type { Log } from '../storage/log/log';
import { practiceOf } from '../storage/log/results';
import { PAR, SYNCED_DAY, SYNCED_SCORE, syncedScoreSchema } from './entries';
import { parseName } from '../../engine/simp-city/sharing/player-name';
import { cityResults } from './results';
import { finishedDays } from './streak';
import { adoptOwnId, ownId, ownIdSchema } from './team/own-id';

/** With the longest name, these keep it under 10 KB. */
const MOST_MONTHS = 180;
const MOST_SCORES = 60;

const scoreKeySchema = v.pipe(
  v.string(),
  v.regex(new RegExp(`^\\d{4}-\\d\\d-\\d\\d (${DAILY_KINDS.join('|')})$`)),
);
const digestSchema = v.object({
  version: v.literal(1),
  /** By YYYY-MM, with bit 0 set if a daily was finished on the 1st, and so on. */
  months: v.record(v.pipe(v.string(), v.regex(/^\d{4}-\d\d$/)), countSchema),
  /** By date and kind. */
  scores: v.record(scoreKeySchema, syncedScoreSchema),
  name: v.string(),
  id: v.optional(ownIdSchema),
});
type Digest = v.InferOutput<typeof digestSchema>;

const EMPTY: Digest = { version: 1, months: {}, scores: {}, name: '' };

/** Adds to the log what only the digest has, and to the digest what only the log has. */
export function mergeDigest(services: Services): void {
  const { log, digest: stored, preferences } = services.storage;
  if (!log.isLoaded || versionOf(stored.value) > EMPTY.version) return;
  const theirs = v.parse(v.fallback(digestSchema, EMPTY), stored.value);
  // A result that a crash could still lose must not use up the day's attempt.
  const isLogWritten = !log.hasUnwritten;
  takeIn(services, theirs);
  if (!isLogWritten) return;
  const ours = log.derive(digestOfLog);
  const months = { ...theirs.months };
  for (const [month, days] of Object.entries(ours.months)) months[month] |= days;
  const scores = { ...ours.scores, ...theirs.scores };
  // Par can come later than the score.
  for (const [key, own] of Object.entries(ours.scores))
    if (own.score === scores[key].score && !scores[key].par) scores[key] = own;
  const merged: Digest = {
    ...EMPTY,
    months: latest(months, MOST_MONTHS),
    scores: latest(scores, MOST_SCORES),
    name: theirs.name || preferences.read().name,
  };
  // The ID alone is not worth a sync.
  if (merged.name || Object.keys(months).length > 0) merged.id = ownId(log);
  if (formatJson(merged) !== formatJson(theirs)) stored.set(merged);
}

/** Puts a new name in the digest, which otherwise keeps the one that it has. */
export function renameInDigest({ storage: { digest } }: Services, name: string): void {
  if (v.is(digestSchema, digest.value)) digest.set({ ...digest.value, name });
}

function takeIn(
  { storage: { log, preferences }, clock }: Services,
  { months, scores, name, id }: Digest,
): void {
  // Another machine still has the days that were cleared here.
  const cleared = localDate({ ...clock.now(), time: log.clearedAt });
  const own = log.derive(digestOfLog);
  for (const [month, days] of Object.entries(months))
    for (let day = 0, missing = days & ~own.months[month]; missing !== 0 && day < 31; day++, missing >>>= 1) {
      const date = `${month}-${String(day + 1).padStart(2, '0')}`;
      if (missing & 1 && date > cleared && v.is(dateSchema, date) && !log.get(SYNCED_DAY, date))
        log.add(SYNCED_DAY, date, {});
    }
  for (const [key, score] of Object.entries(scores)) {
    const known = own.scores[key];
    const isNews = !known || (known.score === score.score && !known.par && score.par);
    if (isNews && key.slice(0, 10) > cleared) log.add(SYNCED_SCORE, key, score);
  }
  if (!preferences.read().name && parseName(name).ok) preferences.change({ name });
  if (id) adoptOwnId(log, id);
}

function digestOfLog(log: Log): Pick<Digest, 'months' | 'scores'> {
  const months: Digest['months'] = {};
  for (const date of [...log.derive(finishedDays)].map(dateOfDay))
    months[date.slice(0, 7)] |= 1 << (Number(date.slice(8)) - 1);
  const scores: Digest['scores'] = {};
  for (const { id, ...score } of log.all(SYNCED_SCORE)) scores[id] = v.parse(syncedScoreSchema, score);
  for (const { entry, daily, code, score } of cityResults(log)) {
    if (!daily || entry.origin.kind !== 'daily') continue;
    const key = `${daily.date} ${daily.kind}`;
    if (scores[key] && scores[key].score !== score) continue;
    const own = {
      score,
      par: log.get(PAR, code) ?? scores[key]?.par,
      isPractice: practiceOf(log, entry) !== null,
    };
    scores[key] = v.parse(syncedScoreSchema, own);
  }
  return { months, scores };
}

/** The last so many items by key, in the same order on every machine. */
function latest<T>(items: Record<string, T>, count: number): Record<string, T> {
  const keys = Object.keys(items).sort().slice(-count);
  return Object.fromEntries(keys.map((key) => [key, items[key]]));
}
