// The computer's work on the game on screen: its move, a hint or a review, and what each answer changes.
import type { Review } from '../../engine/review';
import { t } from '../../engine/words';
import type { Services } from '../services';
import type { GameSession } from '../state/game-session';
import { GRADED } from '../storage/log/results';
import type { Task } from '../worker/job-runner';
import { playMove } from './turns';

/** Each report of progress costs a whole snapshot. */
const PROGRESS_INTERVAL_MS = 250;

/** The task that a game is waiting for, if any. */
export function thinkingTask(services: Services, session: GameSession): Task | undefined {
  const { platform, navigation, storage } = services;
  const { wantedJob: kind, job, match, level = '' } = session;
  const { game, record, state } = match;
  if (!kind) return undefined;
  let shownAt = -Infinity;
  return {
    key: job,
    job() {
      if (kind === 'review') return { game: game.id, kind, finished: record };
      const view = game.view(state, game.seatToMove(state));
      // A seed of its own: one shared with the deal would tie the computer's play to the game's secrets.
      return { game: game.id, kind, view, level, seed: platform.randomSeed() };
    },
    progress(value) {
      const now = platform.now().getTime();
      // A complete review is large, and is shown once, when the job is done.
      const isDue =
        Math.abs(now - shownAt) >= PROGRESS_INTERVAL_MS && (value as Review | null)?.progress !== 1;
      if (kind === 'move' || (kind === 'review' && !isDue)) return undefined;
      shownAt = now;
      return () => void (job.answer = value);
    },
    async finish(answer) {
      // Another window may have moved the game on.
      if (job !== session.job) return;
      job.status = 'done';
      // Kept, so that the result can be shared at once when it is opened again.
      if (kind === 'review' && game.isReviewedAtOnce && !storage.log.get(GRADED, record.id))
        storage.log.add(GRADED, record.id, { grades: (answer as Review).steps.map(({ grade }) => grade) });
      if (kind !== 'move') return void (job.answer = answer);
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
