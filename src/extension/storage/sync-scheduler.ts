// Decides when to write to the files, and when to look for what other windows have written.
import { withTimeout } from './backend';
import type { Services } from '../services';

/** A move is in the memento at once. Its second copy waits, so as not to compete with drawing it. */
const COPY_DELAY_MS = 300;
/** While records can be seen, this often they are checked against other windows and the date. */
const WATCH_INTERVAL_MS = 2000;
const RETRY_DELAY_MS = 5000;

export class SyncScheduler {
  private timer?: { readonly delay: number; cancel(): void };
  private isSyncing = false;
  private isWantedAgain = false;

  constructor(
    private readonly services: Services,
    private readonly page: { isOpen(): boolean; showsRecords(): boolean; refresh(): void },
  ) {}

  /** Follows every change. With nothing to write and no records on show, it leaves no timer. */
  schedule(): void {
    const { storage } = this.services;
    if (storage.log.unwritten.size > 0) void this.sync();
    else if (storage.hasUnwritten) this.syncWithin(COPY_DELAY_MS);
    else this.watch();
  }

  /** Writes and reads now, and then has the page refreshed. */
  async sync(): Promise<void> {
    const { storage, platform } = this.services;
    this.isWantedAgain = this.isSyncing;
    if (this.isSyncing) return;
    this.isSyncing = true;
    this.cancelTimer();
    // A slow read still refreshes the page when it ends.
    const reading = this.page.isOpen() && storage.read().then(() => this.page.refresh());
    const [isWritten] = await Promise.all([
      storage.write(),
      reading && withTimeout(platform, reading).catch(() => {}),
    ]);
    this.isSyncing = false;
    if (this.isWantedAgain) return this.sync();
    if (storage.hasUnwritten) this.syncWithin(isWritten ? COPY_DELAY_MS : RETRY_DELAY_MS);
    else this.watch();
  }

  private watch(): void {
    if (this.page.showsRecords()) this.syncWithin(WATCH_INTERVAL_MS);
    else this.cancelTimer();
  }

  private syncWithin(delay: number): void {
    if (this.timer && this.timer.delay <= delay) return;
    this.cancelTimer();
    const cancel = this.services.platform.setTimer(delay, () => {
      this.timer = undefined;
      void this.sync();
    });
    this.timer = { delay, cancel };
  }

  private cancelTimer(): void {
    this.timer?.cancel();
    this.timer = undefined;
  }
}
