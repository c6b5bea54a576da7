// The host's side of the worker: started on first use, one job at a time, cancelled by being terminated.
import type { ReadAsset } from '../../engine/computer-player';
import { detailsOf } from '../errors';
import type { FromWorker, Job, StartWorker, WorkerHandle } from './messages';
import { language } from '../../engine/words';

export interface JobListener {
  update(value: unknown): void;
  done(): void;
  failed(details: string): void;
}

export class WorkerClient {
  private worker?: Promise<WorkerHandle>;
  private listener?: JobListener;

  constructor(
    private readonly startWorker: StartWorker,
    private readonly readAsset: ReadAsset,
  ) {}

  /** Cancels any running job, whose listener hears nothing more. */
  run(job: Job, listener: JobListener): void {
    this.cancel();
    this.listener = listener;
    const worker: Promise<WorkerHandle> = (this.worker ??= this.startWorker((message) =>
      this.receive(worker, message),
    ));
    this.whenReady(worker, (handle) => handle.post({ type: 'job', job, language }));
  }

  /** A busy worker reads no messages, and the web host has no shared memory to signal by, so it must go. */
  cancel(): void {
    if (this.listener) this.release();
  }

  /** Ends the worker, and frees its memory. */
  release(): void {
    void this.worker?.then(
      (handle) => handle.terminate(),
      () => {},
    );
    this.worker = undefined;
    this.listener = undefined;
  }

  private whenReady(
    worker: Promise<WorkerHandle>,
    use: (handle: WorkerHandle) => void | Promise<void>,
  ): void {
    worker
      .then(use)
      .catch((error: unknown) => this.receive(worker, { type: 'failed', details: detailsOf(error) }));
  }

  private receive(from: Promise<WorkerHandle>, message: FromWorker): void {
    if (from !== this.worker) return;
    const { listener } = this;
    switch (message.type) {
      case 'read':
        return this.whenReady(from, async (handle) =>
          handle.post({ type: 'asset', path: message.path, bytes: await this.readAsset(message.path) }),
        );
      case 'update':
        return listener?.update(message.value);
      case 'done':
        this.listener = undefined;
        return listener?.done();
      case 'failed':
        this.release();
        return listener?.failed(message.details);
    }
  }
}
