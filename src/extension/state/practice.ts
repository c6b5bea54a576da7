// The practice rule: a game is ranked only if its player had no help and never saw ahead.
import type { Match } from '../../engine/match';
import { computerLevel } from '../../engine/opponent';
import type { Origin } from '../../engine/record';
import { t } from '../../engine/words';
import type { Log } from '../storage/log/log';
import { PRACTICE_STATUS, type PracticeReason, type PracticeStatus } from '../storage/log/practice-status';
import { practiceOf, RESULT, type GameResult } from '../storage/log/results';

export const PRACTICE_TEXTS: Readonly<Record<PracticeReason, string>> = {
  undo: t`This game is practice because a move was undone.`,
  hint: t`This game is practice because a hint was used.`,
  replay: t`This game is practice because its deal has been played before.`,
  code: t`This game is practice because it was started from a code.`,
  position: t`This game is practice because it was started from a pasted position.`,
  daily: t`This game is practice because it is a second attempt at that daily.`,
  archive: t`This game is practice because its day is over.`,
  rewound: t`This game is practice because it was loaded from behind the furthest turn seen.`,
  level: t`This game is practice because the level was changed.`,
  unknown: t`This game is practice because its history has been lost.`,
};

/** All that decides whether a game is ranked. */
export interface PracticeFacts {
  readonly match: Match;
  readonly status: PracticeStatus | undefined;
  /** Its first finish, if it has had one. */
  readonly result: Pick<GameResult, 'moves' | 'practice'> | undefined;
}

/** Why a game is practice if it goes on from this position, or null if it is not. */
export function practiceReason({ match, status, result }: PracticeFacts): PracticeReason | null {
  const { moves, origin } = match.record;
  // A result stands, whatever was done between reaching it and coming back to it.
  if (result?.moves.join() === moves.join()) return result.practice;
  if (!isRankable(origin.kind)) return origin.kind;
  if (status?.practice) return status.practice;
  if (status && status.furthest > Math.max(moves.length, preparationMoves(match))) return 'rewound';
  return result ? 'replay' : null;
}

/** The facts on a game, as the log has them. */
export function factsOf(log: Log, match: Match): PracticeFacts {
  const result = log.get(RESULT, match.record.id);
  const status = log.get(PRACTICE_STATUS, match.record.id);
  return { match, status, result: result && { moves: result.moves, practice: practiceOf(log, result) } };
}

/** The practice rule, applied to the log. */
export const practiceNow = (log: Log, match: Match): PracticeReason | null =>
  practiceReason(factsOf(log, match));

/** The reason in words. A game between two people is never ranked, so it has none. */
export function practiceText(log: Log, match: Match): string | null {
  const reason = canBeRanked(match) ? practiceNow(log, match) : null;
  return reason && PRACTICE_TEXTS[reason];
}

/** Whether the board is still being set up, when there is nothing to see ahead to or to be helped with. */
export const isPreparing = (match: Match): boolean => match.record.moves.length < preparationMoves(match);

/** Whether a game is played alone or against the computer. */
export function canBeRanked({ game, record }: Match): boolean {
  return game.levels.length === 0 || computerLevel(record.options) !== undefined;
}

const isRankable = (kind: Origin['kind']): kind is 'fresh' | 'daily' => kind === 'fresh' || kind === 'daily';

const preparationMoves = ({ game, record }: Match): number => game.preparationMoves?.(record.options) ?? 0;
