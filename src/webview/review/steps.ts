// Picks out a review's costliest steps, and puts steps and tries into words.
import type { Grade, ReviewStep } from '../../engine/review';
import { sentences, t } from '../../engine/words';
import type { Attempt, Line } from './review-ui';

export const GRADE_NAMES: Readonly<Record<Grade, string>> = {
  best: t({ message: 'Best', comment: 'A grade' }),
  good: t`Good`,
  inaccuracy: t`Inaccuracy`,
  mistake: t`Mistake`,
  blunder: t`Blunder`,
};

/** Whether there was a better move worth showing. */
export const hasBetter = ({ grade, cost, played, best }: ReviewStep): boolean =>
  grade !== 'best' && cost > 0 && best.move !== played;

/** The steps that lost points or could have been better: those that lost most first, and then the costliest. */
export function costliest(
  steps: readonly ReviewStep[],
  pointsLost: (step: ReviewStep) => number = () => 0,
): ReviewStep[] {
  return steps
    .filter((step) => pointsLost(step) > 0 || hasBetter(step))
    .sort((one, other) => pointsLost(other) - pointsLost(one) || other.cost - one.cost);
}

/** A step for a screen reader. The first sentence has the turn, the player, the move and its grade. */
export function describeStep(step: ReviewStep, turn: string, player: string): string {
  const grade = GRADE_NAMES[step.grade];
  return sentences(
    step.isPasted
      ? t`${turn}: ${step.played} was pasted (${grade}).`
      : t`${turn}: ${player} played ${step.played} (${grade}).`,
    step.caption,
    hasBetter(step) && sentences(t`Better: ${step.best.move}.`, step.best.reason),
  );
}

/** A line for a screen reader: all of it, or the one move that has been stepped to. */
export function describeLine({ description, moves }: Line, length: number | undefined): string {
  return length
    ? t`${length} of ${moves.length}: ${moves[length - 1]}.`
    : sentences(description, ...moves.map((move) => t`${move}.`));
}

/** Whether a try is as good as the best move. */
export const solves = (attempt: Attempt, step: ReviewStep): boolean => step.answers.includes(attempt.move);

/** How a try compares with the best move, and with the one that was played. */
export function describeAttempt(attempt: Attempt, step: ReviewStep): string {
  const { name, move, cost } = attempt;
  if (move === step.answers[0]) return t`Yes: ${name} is the best move.`;
  if (solves(attempt, step)) return t`Yes: ${name} is as good as the best.`;
  if (name === step.played) return t`${name} is the move from the game.`;
  return cost < step.cost ? t`${name} is better, but not the best.` : t`${name} is no better.`;
}
