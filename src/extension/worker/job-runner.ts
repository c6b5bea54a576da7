// Keeps one worker on the job that is wanted, and on nothing else.
import type { Change } from '../action';
import type { Platform } from '../platform';
import { WorkerClient } from './client';
import type { Job } from './messages';

/** A job, and the changes that its outcome makes. Each of those takes its turn in the host's queue. */
export interface Task {
  /** The same for the same work, so that it is not started again. */
  readonly key: unknown;
  job(): Job;
  /** Gives the change for a result so far, if that is worth showing. */
  progress?(value: unknown): Change | undefined;
  finish(answer: unknown): ReturnType<Change>;
  giveUp(): void;
}

/** A crash is tried again once without troubling the player. */
const MOST_FAILURES = 2;

export class JobRunner {
  private readonly client: WorkerClient;
  private running?: Task;
  private failures: { key?: unknown; count: number } = { count: 0 };

  constructor(
    private readonly platform: Platform,
    private readonly enqueue: (change: Change) => void,
  ) {
    this.client = new WorkerClient(platform.startWorker, platform.readAsset);
  }

  /** Starts, keeps or cancels a job. */
  follow(task: Task | undefined): void {
    if (task?.key === this.running?.key) return;
    const isAbandoned = this.failures.key === task?.key && this.failures.count >= MOST_FAILURES;
    this.client.cancel();
    this.running = isAbandoned ? undefined : task;
    if (this.running) this.start(this.running);
  }

  /** Ends the worker, and frees its memory. */
  release(): void {
    this.running = undefined;
    this.client.release();
  }

  /** The same, and lets a job that kept crashing be tried again. */
  reset(): void {
    this.release();
    this.failures = { count: 0 };
  }

  private start(task: Task): void {
    let latest: unknown = null;
    const end = (change: Change): void =>
      this.enqueue(() => {
        if (this.running !== task) return;
        this.running = undefined;
        return change();
      });
    this.client.run(task.job(), {
      update: (value) => {
        const change = task.progress?.(value);
        latest = value;
        if (change) this.enqueue(change);
      },
      done: () => end(() => task.finish(latest)),
      failed: (details) =>
        end(() => {
          this.platform.logError(details);
          const { key, count } = this.failures;
          this.failures = { key: task.key, count: key === task.key ? count + 1 : 1 };
          if (this.failures.count === MOST_FAILURES) task.giveUp();
        }),
    });
  }
}
