// Decides what the worker should be doing, and keeps it on that and nothing else.
import { isComputersTurn, isOver } from '../../engine/match';
import type { Review } from '../../engine/review';
import { WorkerClient } from './client';
import type { Job } from './messages';
import type { GameSession, JobState } from '../state/game-session';
import { hooksOf, type Services } from '../services';
import { playMove } from '../handlers/turns';

type JobKind = Exclude<Job['kind'], 'par'>;

/** A crash is tried again once without troubling the player. */
const SILENT_FAILURES = 1;
/** Each report of progress costs a whole snapshot. */
const PROGRESS_INTERVAL_MS = 250;

/** The job that a game is waiting for. Nothing else decides this. */
export function wantedJob({ match, job, isAnalysing }: GameSession): JobKind | null {
  if (job.status === 'stopped' || job.status === 'done') return null;
  if (isComputersTurn(match)) return 'move';
  if (isOver(match)) return job.status === 'requested' || match.game.isReviewedAtOnce ? 'review' : null;
  return job.status === 'requested' || isAnalysing ? 'advice' : null;
}

export class JobScheduler {
  private readonly client: WorkerClient;
  private running?: JobState;

  constructor(
    private readonly services: Services,
    /** Runs a change that the worker brought about, and shows its result. */
    private readonly apply: (change: () => void) => void,
  ) {
    this.client = new WorkerClient(services.platform.startWorker, services.platform.readAsset);
  }

  /** Starts, keeps or cancels a job, to suit the game that can be seen. */
  follow(session: GameSession | undefined): void {
    const kind = session && wantedJob(session);
    if (kind && this.running === session.job) return;
    this.running = undefined;
    this.client.cancel();
    if (kind) this.start(session, kind);
  }

  /** Ends the worker, and frees its memory. */
  release(): void {
    this.running = undefined;
    this.client.release();
  }

  private start(session: GameSession, kind: JobKind): void {
    const { job } = session;
    const now = (): number => this.services.platform.now().getTime();
    let latest: unknown = null;
    let shownAt = -Infinity;
    this.running = job;
    this.client.run(this.jobFor(session, kind), {
      update: (value) => {
        latest = value;
        // A complete review is large, and is shown once, when the job is done.
        const isDue =
          Math.abs(now() - shownAt) >= PROGRESS_INTERVAL_MS && (value as Review | null)?.progress !== 1;
        if (kind === 'move' || (kind === 'review' && !isDue)) return;
        shownAt = now();
        this.apply(() => void (job.answer = value));
      },
      done: () => this.apply(() => this.finish(session, job, kind, latest)),
      failed: (details) => this.apply(() => this.fail(job, details)),
    });
  }

  private finish(session: GameSession, job: JobState, kind: JobKind, answer: unknown): void {
    this.running = undefined;
    job.status = 'done';
    if (kind === 'review' && job === session.job)
      hooksOf(this.services, session.match.game).afterReview?.(
        this.services,
        session.match,
        answer as Review,
      );
    if (kind !== 'move') return void (job.answer = answer);
    // A handler that is waiting for storage may have left this position already.
    if (job !== session.job) return;
    const refusal = playMove(this.services, session, String(answer));
    if (refusal) throw new Error(`The computer chose an illegal move. ${refusal.message}`);
  }

  private fail(job: JobState, details: string): void {
    this.running = undefined;
    this.services.platform.logError(details);
    if (++job.failures <= SILENT_FAILURES) return;
    job.status = 'stopped';
    this.services.navigation.tell(
      'problem',
      'The computer player stopped unexpectedly. Your game is safe, and you can try again.',
    );
  }

  private jobFor({ match: { game, record, state }, level = '' }: GameSession, kind: JobKind): Job {
    if (kind === 'review') return { game: game.id, kind, finished: record };
    const view = game.view(state, game.seatToMove(state));
    if (kind === 'advice') return { game: game.id, kind, view };
    // A seed of its own: one shared with the deal would tie the computer's play to the game's secrets.
    return { game: game.id, kind, view, level, seed: this.services.platform.randomSeed() };
  }
}
