// The practice rules: a game is ranked only if its player had no help and never saw ahead.
import { isOver, type Match } from '../../engine/match';
import { computerLevel } from '../../engine/opponent';
import type { Origin } from '../../engine/record';
import type { PracticeReason } from '../storage/values/practice-log';
import { practiceOf, RESULT } from '../storage/log/results';
import { confirm, type Action, type OpenQuestion } from '../action';
import type { Services } from '../services';

/** Each finishes the sentence "This game is practice because…". */
export const PRACTICE_TEXTS: Readonly<Record<PracticeReason, string>> = {
  undo: 'a move was undone',
  hint: 'a hint was used',
  replay: 'its deal has been played before',
  code: 'it was started from a code',
  position: 'it was started from a pasted position',
  daily: 'it is a second attempt at this day’s city',
  archive: 'its day is over',
  rewound: 'it was loaded from behind the furthest turn seen',
  level: 'the level was changed',
  unknown: 'its history has been lost',
};

const REASONS_BY_ORIGIN: Readonly<Record<Origin['kind'], PracticeReason | null>> = {
  fresh: null,
  daily: null,
  archive: 'archive',
  code: 'code',
  replay: 'replay',
  position: 'position',
};

/** Why a game is practice if it goes on from this position, or null if it is not. */
export function practiceReason(
  { storage: { log, practiceLog, savedGames } }: Services,
  match: Match,
): PracticeReason | null {
  const { id, moves } = match.record;
  const result = log.get(RESULT, id);
  // A result stands, whatever was done between reaching it and coming back to it.
  if (result && result.moves.join() === moves.join()) return practiceOf(log, result);
  const mark = practiceLog.find(id);
  // Another tab's write can take a running game's mark, but any reason for practice is in the log too.
  // A save with no mark is different: there is no telling how far its game went on.
  const isSaved = (): boolean => savedGames.saved(match.game).read()?.record.id === id;
  if (!mark) return log.isLoaded && isSaved() ? 'unknown' : REASONS_BY_ORIGIN[match.record.origin.kind];
  if (mark.practice) return mark.practice;
  if (moves.length < mark.furthest && mark.furthest > preparationMoves(match)) return 'rewound';
  return result ? 'replay' : null;
}

/** The reason in words. A game between two people is never ranked, so it has none. */
export function practiceText(services: Services, match: Match): string | null {
  const reason = canBeRanked(match) ? practiceReason(services, match) : null;
  return reason && PRACTICE_TEXTS[reason];
}

/** Whether the board is still being set up, when there is nothing to see ahead to or to be helped with. */
export function isPreparing(match: Match): boolean {
  return match.record.moves.length < preparationMoves(match);
}

/** Gives a new game its mark. */
export function markStart(services: Services, match: Match, reason?: PracticeReason): void {
  putMark(services, match, reason ?? REASONS_BY_ORIGIN[match.record.origin.kind]);
}

/** Notes how far a game has got, and keeps it practice if it was so at the position that it came from. */
export function markProgress(services: Services, from: Match, to: Match): void {
  putMark(services, to, practiceReason(services, from));
}

/** Makes a game practice in every window. If it would have been ranked, returns the question to ask first. */
export function makePractice(
  services: Services,
  match: Match,
  action: Action,
  reason: PracticeReason,
  label: string,
): OpenQuestion | undefined {
  const isRanked = canBeRanked(match) && practiceReason(services, match) === null;
  const cost = computerLevel(match.record.options)
    ? 'will not count in your wins and losses'
    : 'will not be ranked in the high scores or statistics';
  const text = isOver(match) ? `Your result stands, but a new ending ${cost}.` : `A practice game ${cost}.`;
  const question = isRanked ? confirm(action, 'Make this a practice game?', text, label) : undefined;
  if (question) return question;
  putMark(services, match, practiceReason(services, match) ?? reason);
  return undefined;
}

/** Makes a game practice because its deal is being played in another game. A result that it has stands. */
export function markDealReplayed({ storage }: Services, id: string): void {
  storage.practiceLog.share(id, 'replay');
}

function canBeRanked({ game, record }: Match): boolean {
  return game.levels.length === 0 || computerLevel(record.options) !== undefined;
}

function preparationMoves({ game, record }: Match): number {
  return game.preparationMoves?.(record.options) ?? 0;
}

function putMark(
  { storage: { practiceLog } }: Services,
  { game, record }: Match,
  reason: PracticeReason | null,
): void {
  const known = practiceLog.find(record.id);
  if (reason && !known?.practice && reason !== REASONS_BY_ORIGIN[record.origin.kind])
    practiceLog.share(record.id, reason);
  practiceLog.put(game.id, record.id, {
    furthest: Math.max(known?.furthest ?? 0, record.moves.length),
    practice: known?.practice ?? reason,
  });
}
