// Work that the player has not asked for, such as par. It has its own worker, so no hint or move waits for it.
import { WorkerClient } from './client';
import type { BackgroundJob } from '../hooks';
import type { Services } from '../services';

/** A job that has crashed this often is left alone until the tab is opened again. */
const MOST_FAILURES = 2;

export class BackgroundJobs {
  private readonly client: WorkerClient;
  private readonly failures = new Map<string, number>();
  private runningKey?: string;

  constructor(
    private readonly services: Services,
    /** Runs a change that the worker brought about, and shows its result. */
    private readonly apply: (change: () => void) => void,
  ) {
    this.client = new WorkerClient(services.platform.startWorker, services.platform.readAsset);
  }

  /** Runs the job that the screen wants. With none, or with the page out of sight, the worker is ended. */
  follow(isVisible: boolean): void {
    const wanted = isVisible ? this.wanted() : undefined;
    if (wanted?.key === this.runningKey) return;
    this.runningKey = wanted?.key;
    if (wanted) this.start(wanted);
    else this.client.release();
  }

  /** Ends the worker, and lets jobs that crashed be tried again. */
  release(): void {
    this.follow(false);
    this.failures.clear();
  }

  private wanted(): BackgroundJob | undefined {
    return this.services.hooks
      .flatMap((each) => each.backgroundJob?.(this.services) ?? [])
      .find(({ key }) => (this.failures.get(key) ?? 0) < MOST_FAILURES);
  }

  private start({ key, job, finish }: BackgroundJob): void {
    let answer: unknown;
    this.client.run(job, {
      update: (value) => void (answer = value),
      done: () => this.apply(() => finish(answer)),
      failed: (details) =>
        this.apply(() => {
          this.runningKey = undefined;
          this.services.platform.logError(details);
          this.failures.set(key, (this.failures.get(key) ?? 0) + 1);
          if (this.failures.get(key) === MOST_FAILURES)
            this.services.navigation.tell(
              'problem',
              'Par could not be worked out. Your game is safe: reopen the tab to try again.',
            );
        }),
    });
  }
}
