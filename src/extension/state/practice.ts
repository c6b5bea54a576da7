// The practice rule: a game is ranked only if its player had no help and never saw ahead.
import { preparationMoves, type Match } from '../../engine/match';
import { computerLevel } from '../../engine/opponent';
import { t } from '../../engine/words';
import { hooksOf, type ReadonlyServices, type Services } from '../services';
import { PRACTICE_STATUS, type PracticeReason } from '../storage/log/practice-status';
import { RESULT } from '../storage/log/results';
import { isPastDeadline, modeOf } from './modes';

const PRACTICE_TEXTS: Readonly<Record<PracticeReason, string>> = {
  undo: t`This game is practice because a move was undone.`,
  hint: t`This game is practice because a hint was used.`,
  replay: t`This game is practice because its deal has been played before.`,
  code: t`This game is practice because it was started from a code.`,
  position: t`This game is practice because it was started from a pasted position.`,
  daily: t`This game is practice because it is a second attempt at that daily.`,
  archive: t`This game is practice because its day is over.`,
  rewound: t`This game is practice because it was loaded from behind the furthest turn seen.`,
  level: t`This game is practice because the level was changed.`,
  'face-up': t`This game is practice because its offers are face up.`,
  draws: t`This game is practice because its offers are not those that its code deals.`,
  unknown: t`This game is practice because its history has been lost.`,
};

/** Why a game is practice, or null if it is ranked. Nothing else decides this. */
export function practiceReason(services: ReadonlyServices, match: Match): PracticeReason | null {
  const { log } = services.storage;
  const { record } = match;
  const result = log.get(RESULT, record.id);
  if (result) return result.practice;
  if (isPastDeadline(record, services.clock.today())) return 'archive';
  const { practice, furthest = 0 } = log.get(PRACTICE_STATUS, record.id) ?? {};
  const isRewound = furthest > Math.max(record.moves.length, preparationMoves(match));
  return (
    modeOf(record).practice ??
    practice ??
    (isRewound ? 'rewound' : (hooksOf(services, match.game).practiceReason?.(services, match) ?? null))
  );
}

/** Makes a game practice for good, in every window and folder, unless it has a reason already. */
export function notePractice({ storage }: Services, id: string, practice: PracticeReason): void {
  if (storage.log.get(PRACTICE_STATUS, id)?.practice) return;
  storage.log.add(PRACTICE_STATUS, id, { furthest: 0, practice });
  storage.backUp();
}

/** Call it before a game moves on. A reason such as a late start cannot be worked out afterwards. */
export function keepPractice(services: Services, match: Match): void {
  const reason = practiceReason(services, match);
  if (reason && !modeOf(match.record).practice) notePractice(services, match.record.id, reason);
}

/** The reason in words. A game between two people is never ranked, so it has none. */
export function practiceText(services: ReadonlyServices, match: Match): string | null {
  const reason = canBeRanked(match) ? practiceReason(services, match) : null;
  return reason && PRACTICE_TEXTS[reason];
}

/** Whether a game is played alone or against the computer. */
export function canBeRanked({ game, record }: Match): boolean {
  return game.levels.length === 0 || computerLevel(record.options) !== undefined;
}
