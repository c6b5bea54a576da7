// The host's main loop: every intent, from the page or from a command, takes the one way through `run`.
import { validate } from '../engine/validate';
import { detailsOf } from './errors';
import { pageMessageSchema, type Intent, type Snapshot } from './protocol';
import { withTimeout } from './storage/backend';
import type { Action, ActionResult } from './action';
import { BackgroundJobs } from './worker/background-jobs';
import { handle } from './handlers';
import type { HostedGame } from './hooks';
import { JobScheduler } from './worker/job-scheduler';
import { Latch } from './state/latch';
import type { Display, Platform } from './platform';
import { createServices, sessionOnScreen, showSession, type Services } from './services';
import { snapshotOf } from './view/snapshot';
import { statusOf } from './view/status';
import { SyncScheduler } from './storage/sync-scheduler';

/** These mean something else once the screen has changed, so a stale one is dropped. */
const BOUND_TO_REVISION: readonly Intent['type'][] = ['move', 'answer', 'takeSeat'];
/** These wait for the log. No move ever does. */
const NEEDS_FRESH_LOG: readonly Intent['type'][] = ['load', 'clearRecords'];
const PAGE_TIMEOUT_MS = 10_000;

const UNEXPECTED =
  'Something went wrong. Your game is kept, and the details are in the Simp City output channel.';

export class App {
  private readonly services: Services;
  private readonly jobs: JobScheduler;
  private readonly backgroundJobs: BackgroundJobs;
  private readonly syncs: SyncScheduler;
  private page: 'closed' | 'hidden' | 'visible' = 'closed';
  /** Open once the page on show has spoken, and so has told its time. */
  private readonly pageReady = new Latch();
  private hasReadGames = false;
  /** Intents take turns, as some wait for storage. */
  private queue = Promise.resolve();
  private drawn = '';

  constructor(
    private readonly platform: Platform,
    games: readonly HostedGame[],
    private readonly display: Display,
  ) {
    this.services = createServices(
      platform,
      games,
      (text) => this.reportProblem(text),
      (work) => void this.apply(() => work),
    );
    this.jobs = new JobScheduler(this.services, (change) => void this.apply(change));
    this.backgroundJobs = new BackgroundJobs(this.services, (change) => void this.apply(change));
    this.syncs = new SyncScheduler(this.services, {
      isOpen: () => this.page !== 'closed',
      showsRecords: () => this.page === 'visible' && !sessionOnScreen(this.services),
      refresh: () => void (this.drawn !== this.dataVersion && this.refresh()),
    });
  }

  /** Shows the running game in the status bar. It starts no worker or timer, and reads the log only for a reminder. */
  async start(): Promise<void> {
    await this.services.storage.readGames();
    if (this.page === 'closed') this.draw();
    await this.remind();
  }

  /** Brings the status bar's reminder up to date with the day and with other windows. No timer does this. */
  async remind(): Promise<void> {
    if (!this.platform.wantsReminders()) return;
    await this.services.storage.read();
    this.guard(() => this.display.showStatus(statusOf(this.services)));
  }

  /** The page has been opened by a command, which says what it is to show. */
  opened(): void {
    this.page = 'visible';
  }

  /** The page has been restored by VS Code or by Show or Hide Game, and shows what it did before. */
  restored(): void {
    this.opened();
    void this.inTurn(async () => {
      await this.readGamesOnce();
      await this.apply(() => {
        const session = !this.services.navigation.reopen() && this.services.running.lastShown();
        if (session) showSession(this.services, session);
      });
    });
  }

  /** While the page is hidden, no job runs. */
  setVisible(isVisible: boolean): void {
    if (this.page !== (isVisible ? 'hidden' : 'visible')) return;
    this.page = isVisible ? 'visible' : 'hidden';
    if (!isVisible) this.pageReady.close();
    void this.inTurn(() => this.apply(() => {}));
  }

  /** The page has been closed. Games stay, and once they are written nothing is left running. */
  closed(): void {
    const { navigation } = this.services;
    this.page = 'closed';
    this.pageReady.close();
    this.hasReadGames = false;
    this.jobs.release();
    this.backgroundJobs.release();
    navigation.clear();
    void this.apply(() => navigation.close());
    void this.syncs.sync();
  }

  /** One of the extension's settings has changed. */
  settingsChanged(): void {
    this.draw();
    void this.remind();
  }

  /** Carries out a command. */
  command(intent: Intent): Promise<void> {
    return this.inTurn(() => this.run(intent));
  }

  /** Handles whatever the page sends. Every intent is answered, even one that fails. */
  async receive(data: unknown): Promise<void> {
    const parsed = validate(pageMessageSchema, data);
    if (!parsed.ok) return this.fail(`The page sent a message that was refused. ${parsed.message}`);
    const message = parsed.value;
    if (message.type === 'error') return this.fail(message.details);
    if (message.type === 'state') return this.display.keepPageState(message.state);
    if (message.type === 'ping') return this.inTurn(async () => this.draw(message.serial));
    if (message.type === 'focus') {
      if (message.hasFocus && this.hasReadGames) void this.syncs.sync();
      return this.display.showFocus(message.hasFocus);
    }
    if (message.clock) this.services.clock.set(message.clock);
    this.pageReady.open();
    if (message.type === 'intent') return this.inTurn(() => this.run(message.intent, message));
    return this.inTurn(async () => {
      await this.readGamesOnce();
      // A new page may have a new person in front of it.
      await this.apply(() => this.services.running.setOnScreen(undefined));
    });
  }

  /** What the page would be sent now. */
  snapshot(): Snapshot {
    return snapshotOf(this.services);
  }

  /** The way of an intent, once it is validated: drop it if stale, read what it depends on, then `apply` it. */
  private async run(intent: Intent, sent?: { serial: number; revision: number }): Promise<void> {
    const { navigation } = this.services;
    if (sent && BOUND_TO_REVISION.includes(intent.type) && sent.revision !== navigation.revision)
      return this.draw(sent.serial);
    const choice =
      intent.type === 'answer' && intent.choice !== null && navigation.question?.choices.at(intent.choice);
    const action: Action = choice ? choice.action : intent;
    navigation.clear();
    await this.readFor(action);
    await this.apply(() => handle(this.services, action), sent?.serial);
  }

  /** The way of every change, the worker's too: handle, store, start or stop the worker, draw. */
  private async apply(change: () => ActionResult | Promise<ActionResult>, serial?: number): Promise<void> {
    const { navigation, running } = this.services;
    try {
      const handled = change();
      const result = handled instanceof Promise ? await handled : handled;
      if (result && 'choices' in result) navigation.ask(result);
      else if (result) navigation.tell('refusal', result.message);
    } catch (error) {
      this.fail(detailsOf(error));
    }
    this.guard(() => {
      const session = sessionOnScreen(this.services);
      running.setOnScreen(session?.past ? undefined : session);
      running.store(this.page !== 'closed' && navigation.route.name === 'menu');
      this.syncs.schedule();
      this.jobs.follow(this.page === 'visible' ? session : undefined);
      this.backgroundJobs.follow(this.page === 'visible');
    });
    this.draw(serial);
  }

  /** Shows what a sync has brought in, which may call for a background job or make one needless. */
  private refresh(): void {
    this.guard(() => this.backgroundJobs.follow(this.page === 'visible'));
    this.draw();
  }

  private draw(serial?: number): void {
    this.guard(() => {
      this.drawn = this.dataVersion;
      if (this.page === 'visible') {
        const snapshot = this.snapshot();
        this.display.post(
          serial === undefined ? { type: 'snapshot', snapshot } : { type: 'answer', serial, snapshot },
        );
      }
      this.display.showStatus(statusOf(this.services));
    });
  }

  /** What a screen depends on that can change with no intent. */
  private get dataVersion(): string {
    return `${this.services.storage.revision} ${this.services.clock.today()}`;
  }

  /** Waits for what an action depends on. If storage is stuck, the action goes on with what is known. */
  private async readFor({ type }: Action): Promise<void> {
    const { storage, hooks } = this.services;
    await this.readGamesOnce();
    const isDated = hooks.some(({ needsFreshData }) => needsFreshData?.includes(type));
    if (isDated) await this.waitFor(this.pageReady.wait(), PAGE_TIMEOUT_MS);
    if (isDated || NEEDS_FRESH_LOG.includes(type)) await this.waitFor(storage.read());
    else if (type === 'save') await this.waitFor(storage.readGames());
    else if (type === 'go') void this.syncs.sync();
  }

  /** Another tab may have newer games than the memento that this window started with. */
  private async readGamesOnce(): Promise<void> {
    if (this.hasReadGames) return;
    await this.waitFor(this.services.storage.readGames());
    this.hasReadGames = true;
    this.services.storage.check();
    void this.syncs.sync();
  }

  private waitFor(work: Promise<unknown>, milliseconds?: number): Promise<unknown> {
    return withTimeout(this.platform, work, milliseconds).catch(() => {});
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(task).catch((error: unknown) => this.fail(detailsOf(error))));
  }

  private reportProblem(text: string): void {
    this.platform.logError(text);
    if (this.page !== 'visible') return this.display.showProblem(text);
    this.services.navigation.tell('problem', text);
    // In turn, as this may be the middle of an action.
    void this.inTurn(async () => this.draw());
  }

  private guard(run: () => void): void {
    try {
      run();
    } catch (error) {
      this.fail(detailsOf(error));
    }
  }

  /** Shown outside the page, which may be what is broken, and so that no new snapshot sets it off again. */
  private fail(details: string): void {
    this.platform.logError(details);
    this.display.showProblem(UNEXPECTED);
  }
}
