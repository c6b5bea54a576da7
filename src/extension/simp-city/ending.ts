// What a city's screen shows besides the game: the scores to aim for, and at the end how it went.
import { isOver, type Match } from '../../engine/match';
import type { CityTypes } from '../../engine/simp-city/game';
import { dailyIsland } from '../../engine/simp-city/daily';
import { isSearchable } from '../../engine/simp-city/hindsight/search';
import { isClassic, scoreTableOf, startingCity } from '../../engine/simp-city/rule-set';
import { totalScore } from '../../engine/simp-city/score';
import { formatShare } from '../../engine/simp-city/sharing/share';
import { nextGoal, type Rating } from '../../engine/simp-city/stars';
import { outlineOf } from '../../engine/simp-city/view/sketch';
import { t } from '../../engine/words';
import { dateOfDay, dayOfDate } from '../calendar';
import type { JobState } from '../state/game-session';
import { modeOf } from '../state/modes';
import { practiceReason } from '../state/practice';
import type { ReadonlyServices } from '../services';
import { bestOf } from './best-city';
import { faceUpOf } from './face-up';
import { dailyOf } from './daily-slot';
import { ownName } from './own-name';
import { resultsOn } from './days';
import { GRADED, PAR } from './entries';
import { nameOf, tableOf } from './high-scores';
import type { CityExtras, CityRecordsSummary, CityTargets } from './protocol';
import { asksAboutReminder } from './reminder';
import { cityResults, dealOf, ratingOf } from './results';
import { dailyProgress, streakOn } from './streak';
import { senderOf } from './team/own-id';
import { rivalsOn, scoreToBeat } from './team/table';

const goalAfter = (score: number, rating: Rating | null): number | null =>
  (rating && nextGoal(score, rating)) ?? null;

/** All that a city's screen shows besides the game. */
export function extrasOf(services: ReadonlyServices, match: Match<CityTypes>, job: JobState): CityExtras {
  if (modeOf(match.record).isFaceUp) return { faceUp: faceUpOf(services.storage.log, match, job.answer) };
  if (isOver(match)) return { records: recordsSummaryOf(services, match, job) };
  return { targets: targetsOf(services, match) };
}

/** The stars of a daily, and the best rival's score. Neither tells anything of the draws or of a city. */
function targetsOf({ storage: { log } }: ReadonlyServices, match: Match<CityTypes>): CityTargets {
  const code = dealOf(match).key;
  const score = totalScore(match.state.city);
  const rating = dailyOf(match.record) ? ratingOf(log, code, score) : null;
  return {
    rating,
    nextGoal: goalAfter(score, rating),
    toBeat: scoreToBeat(log, code),
  };
}

/** Where a finished city stands: against par, the player's other games, and any rivals. */
function recordsSummaryOf(
  services: ReadonlyServices,
  match: Match<CityTypes>,
  job: JobState,
): CityRecordsSummary {
  const { log, preferences } = services.storage;
  const { id, options } = match.record;
  const deal = dealOf(match);
  const code = deal.key;
  const score = totalScore(match.state.city);
  const { key, isAgainstPar } = scoreTableOf(options);
  const table = tableOf(log, key);
  const index = table.top.findIndex((game) => game.id === id);
  const place = index < 0 ? null : index + 1;
  const rating = ratingOf(log, code, score);
  return {
    rating,
    nextGoal: goalAfter(score, rating),
    code: deal.coded ? code : null,
    best: isSearchable(options) ? { total: bestOf(log, deal)?.total ?? null } : null,
    share: shareOf(services, match, job),
    shareAsksName: !ownName(log) && !preferences.read().sharesUnnamed,
    ruleSet: key,
    isAgainstPar,
    place,
    // In the top third, with at least one game beaten.
    isAchievement: place !== null && 3 * place <= table.games + 1,
    name: index < 0 ? null : nameOf(log, table.top[index]),
    lastName: ownName(log),
    daily: modeOf(match.record).hasDeadline ? dailyProgress(log, services.clock.today()) : null,
    nextIsland: islandAfter(services, match),
    asksAboutReminder: asksAboutReminder(services, match),
    rivals: rivalsOn(log, code),
  };
}

/** Tomorrow's island after today's daily. Today's after an earlier daily or a first classic game, unless it is done. */
function islandAfter(
  { storage: { log }, clock }: ReadonlyServices,
  { record }: Match<CityTypes>,
): CityRecordsSummary['nextIsland'] {
  const today = clock.today();
  const date = modeOf(record).hasDeadline ? dailyOf(record)?.date : undefined;
  const isToday = !date || date < today;
  const isFirst = isClassic(record.options) && cityResults(log).every(({ entry }) => entry.id === record.id);
  if (!date && !isFirst) return null;
  if (isToday && resultsOn(log, today).island) return null;
  const { name, rules } = dailyIsland(isToday ? today : dateOfDay(dayOfDate(today) + 1));
  return { name, outline: outlineOf(startingCity(rules)), isToday };
}

/** Null while the grades are on their way. If the review was cancelled, the text does without them. */
function shareOf(services: ReadonlyServices, match: Match<CityTypes>, job: JobState): string | null {
  const { log } = services.storage;
  const { record } = match;
  const [{ coded, key }, daily] = [dealOf(match), dailyOf(record)];
  const grades = log.get(GRADED, record.id)?.grades;
  if (!coded) return t`Score ${totalScore(match.state.city)}`;
  if (!grades && job.status !== 'stopped') return null;
  return formatShare({
    deal: coded,
    daily,
    moves: record.moves,
    isPractice: practiceReason(services, match) !== null,
    ...senderOf(log),
    par: log.get(PAR, key),
    grades,
    streak: daily && modeOf(record).hasDeadline ? streakOn(log, daily.date) : 0,
  });
}
