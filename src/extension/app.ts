// The host's one queue: an intent or any other change goes in, and a snapshot comes out.
import { validate } from '../engine/validate';
import { t } from '../engine/words';
import type { Action, Change } from './action';
import { detailsOf } from './errors';
import { handle, needsOf } from './handlers';
import { takeUpStored } from './handlers/take-up';
import { thinkingTask } from './handlers/thinking';
import type { HostedGame } from './hooks';
import type { Display, Platform } from './platform';
import { pageMessageSchema, type Intent, type Snapshot } from './protocol';
import { createServices, sessionOnScreen, showSession, type Services } from './services';
import { waitAtMost } from './storage/backend';
import { snapshotOf } from './view/snapshot';
import { statusOf } from './view/status';
import { JobRunner } from './worker/job-runner';

const PAGE_WAIT_MS = 10_000;
/** How often a page on show is checked against other windows and the date, and a failed write is tried again. */
const SYNC_INTERVAL_MS = 2000;

const UNEXPECTED = t`Something went wrong. Your game is kept, and the details are in the Simp City output channel.`;

export class App {
  private readonly services: Services;
  private readonly thinking: JobRunner;
  /** Work that the player has not asked for, such as par, has its own worker, so that no hint waits for it. */
  private readonly background: JobRunner;
  private page: 'closed' | 'hidden' | 'visible' = 'closed';
  /** Resolves once a page has spoken, and so has told the player's time. */
  private readonly pageSpoke = new Promise<void>((resolve) => (this.onPageSpoke = resolve));
  private onPageSpoke?(): void;
  private queue = Promise.resolve();
  /** The `dataVersion` that the last change started from. */
  private takenUp = '';
  private cancelTimer?: () => void;

  constructor(
    private readonly platform: Platform,
    games: readonly HostedGame[],
    private readonly display: Display,
  ) {
    const enqueue = (change: Change): void => void this.enqueue(change);
    this.services = createServices(platform, games, (text) => this.reportProblem(text), enqueue);
    this.thinking = new JobRunner(platform, enqueue);
    this.background = new JobRunner(platform, enqueue);
  }

  /** Brings the status bar up to date. It starts no worker or timer, and reads the log only for a reminder. */
  async refresh(): Promise<void> {
    const { storage } = this.services;
    await (this.platform.wantsReminders() ? storage.read() : storage.readValues());
    await this.enqueue(() => {});
  }

  /** The page has been opened by a command, which says what it is to show. */
  opened(): void {
    this.page = 'visible';
    void this.sync();
  }

  /** The page has been restored by VS Code or by Show or Hide Game, and shows what it did before. */
  restored(): void {
    void this.enqueue(() => {
      const session = !this.services.navigation.reopen() && this.services.running.lastShown();
      if (session) showSession(this.services, session);
    });
    this.opened();
  }

  /** While the page is hidden, no job runs. */
  setVisible(isVisible: boolean): void {
    if (this.page !== (isVisible ? 'hidden' : 'visible')) return;
    this.page = isVisible ? 'visible' : 'hidden';
    void this.enqueue(() => {});
  }

  /** The page has been closed. Games stay, and once they are written nothing is left running. */
  closed(): void {
    this.page = 'closed';
    void this.enqueue(() => {
      this.services.navigation.close();
      for (const runner of [this.thinking, this.background]) runner.reset();
    });
  }

  /** Carries out a command. */
  command(intent: Intent): Promise<void> {
    return this.enqueue(() => this.handleIntent(intent));
  }

  /** Handles whatever the page sends. Every intent is answered, even one that fails. */
  async receive(data: unknown): Promise<void> {
    const parsed = validate(pageMessageSchema, data);
    if (!parsed.ok) return this.fail(`The page sent a message that was refused. ${parsed.message}`);
    const message = parsed.value;
    if (message.type === 'error') return this.fail(message.details);
    if (message.type === 'state') return this.display.keepPageState(message.state);
    if (message.type === 'ping') return this.enqueue(() => {}, message.serial);
    if (message.type === 'focus') {
      if (message.focus === 'page') void this.sync();
      return this.display.showFocus(message.focus);
    }
    if (message.clock) this.services.clock.set(message.clock);
    this.onPageSpoke?.();
    if (message.type === 'intent')
      return this.enqueue(() => this.handleIntent(message.intent, message.revision), message.serial);
    return this.enqueue(() => {
      const { running, storage, clock } = this.services;
      // A new page may have a new person in front of it.
      running.setOnScreen(undefined);
      storage.preferences.change({ utcOffset: clock.foreignOffset });
    });
  }

  /** What the page would be sent now. */
  snapshot(): Snapshot {
    return snapshotOf(this.services);
  }

  private enqueue(change: Change, serial?: number): Promise<void> {
    const run = (): Promise<void> => this.run(change, serial);
    return (this.queue = this.queue.then(run).catch((error: unknown) => this.fail(detailsOf(error))));
  }

  /** The way of every change: take up what other windows stored, handle, store, start or stop the workers, draw. */
  private async run(change: Change, serial?: number): Promise<void> {
    const { services } = this;
    const { storage, running, navigation } = services;
    try {
      await storage.catchUp();
      if (this.page === 'visible') storage.checkOnce();
      takeUpStored(services);
      this.takenUp = this.dataVersion;
      const result = await change();
      if (result && 'choices' in result) navigation.ask(result);
      else if (result) navigation.tell('refusal', result.message);
    } catch (error) {
      this.fail(detailsOf(error));
    }
    const session = sessionOnScreen(services);
    running.setOnScreen(session?.past ? undefined : session);
    if (this.page !== 'closed') running.storeBookmark(navigation.route.name === 'menu');
    if (storage.hasUnwritten) void storage.write().then(() => this.schedule());
    this.schedule();

    const isVisible = this.page === 'visible';
    const task = services.hooks.flatMap((each) => (isVisible && each.backgroundTask?.(services)) || []).at(0);
    this.thinking.follow(isVisible && session ? thinkingTask(services, session) : undefined);
    this.background.follow(task);
    if (!task) this.background.release();

    if (isVisible) this.display.post({ type: 'snapshot', serial, snapshot: this.snapshot() });
    this.display.showStatus(statusOf(services));
  }

  /** Drops an intent that is stale, and otherwise waits for what it depends on and handles it. */
  private async handleIntent(intent: Intent, revision?: number): Promise<Awaited<ReturnType<Change>>> {
    const { navigation, storage } = this.services;
    if (revision !== undefined && navigation.isStale(intent, revision)) return;
    const choice =
      intent.type === 'answer' && intent.choice !== null && navigation.question?.choices.at(intent.choice);
    const action: Action = choice ? choice.action : intent;
    navigation.clear();
    const needs = needsOf(action, storage.log.isLoaded);
    if (needs === 'date') await waitAtMost(this.platform, this.pageSpoke, PAGE_WAIT_MS);
    if (needs) {
      await waitAtMost(this.platform, storage.read());
      takeUpStored(this.services);
    } else if (action.type !== 'move') void this.sync();
    return handle(this.services, action);
  }

  /** Reads and writes outside the queue, as the log may be long, and then shows whatever is new. */
  private async sync(): Promise<void> {
    const { storage } = this.services;
    if (storage.hasUnwritten) void storage.write();
    if (this.page === 'visible') await storage.read();
    if (this.takenUp !== this.dataVersion) await this.enqueue(() => {});
  }

  /** With no page on show and nothing to write, it leaves no timer. */
  private schedule(): void {
    if (this.page !== 'visible' && !this.services.storage.hasUnwritten) {
      this.cancelTimer = void this.cancelTimer?.();
      return;
    }
    this.cancelTimer ??= this.platform.setTimer(SYNC_INTERVAL_MS, () => {
      this.cancelTimer = undefined;
      void this.sync();
      this.schedule();
    });
  }

  /** What a screen depends on that can change with no intent. */
  private get dataVersion(): string {
    const { storage, clock } = this.services;
    // The digest waits for the log to be written.
    return `${storage.revision} ${storage.log.hasUnwritten} ${clock.today()}`;
  }

  private reportProblem(text: string): void {
    this.platform.logError(text);
    if (this.page !== 'visible') this.display.showProblem(text);
    else void this.enqueue(() => this.services.navigation.tell('problem', text));
  }

  /** Shown outside the page, which may be what is broken, and so that no new snapshot sets it off again. */
  private fail(details: string): void {
    this.platform.logError(details);
    this.display.showProblem(UNEXPECTED);
  }
}
