// The computer's work on the game on screen: its move, a hint or a review, and what each answer changes.
import type { Review } from '../../engine/review';
import { t } from '../../engine/words';
import { hooksOf, type Services } from '../services';
import type { GameSession } from '../state/game-session';
import { modeOf } from '../state/modes';
import type { Task } from '../worker/job-runner';
import { playMove } from './turns';

/** Each report of progress costs a whole snapshot. */
const PROGRESS_INTERVAL_MS = 250;

/** The task that a game is waiting for, if any. */
export function thinkingTask(services: Services, session: GameSession): Task | undefined {
  const { platform, navigation } = services;
  const { wantedJob: kind, job, match, level = '' } = session;
  const { game, record, state } = match;
  if (!kind) return undefined;
  const hooks = hooksOf(services, game);
  const take = (answer: unknown): void => {
    job.answer = answer;
    if (kind === 'review') hooks.onReview?.(services, match, answer);
  };
  let shown = { at: -Infinity, steps: 0 };
  return {
    key: job,
    job() {
      const finished = { ...record, best: hooks.bestGame?.(services, match) };
      if (kind === 'review') return { game: game.id, kind, finished };
      if (modeOf(record).isFaceUp) return { game: game.id, kind: 'faceUpHint', finished };
      const view = game.view(state, game.seatToMove(state));
      // A seed of its own: one shared with the deal would tie the computer's play to the game's secrets.
      return { game: game.id, kind, view, level, seed: platform.randomSeed() };
    },
    progress(value) {
      const [at, review] = [platform.now().getTime(), kind === 'review' ? (value as Review) : undefined];
      const steps = review?.steps.length ?? 0;
      const isDue = Math.abs(at - shown.at) >= PROGRESS_INTERVAL_MS || (steps > 0 && shown.steps === 0);
      // A complete review is large, and is shown once, when the job is done.
      if (kind === 'move' || (review && (!isDue || review.progress === 1))) return undefined;
      shown = { at, steps };
      return () => take(value);
    },
    async finish(answer) {
      // Another window may have moved the game on.
      if (job !== session.job) return;
      job.status = 'done';
      if (kind !== 'move') return take(answer);
      const refusal = await playMove(services, session, String(answer));
      if (refusal) throw new Error(`The computer chose an illegal move. ${refusal.message}`);
    },
    giveUp() {
      job.status = 'stopped';
      navigation.tell(
        'problem',
        t`The computer player stopped unexpectedly. Your game is safe, and you can try again.`,
      );
    },
  };
}
