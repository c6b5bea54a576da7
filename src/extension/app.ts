// The host's one queue: an intent or any other change goes in, and a snapshot comes out.
import { validate } from '../engine/validate';
import { t } from '../engine/words';
import type { Action, Change } from './action';
import { detailsOf, reasonOf } from './errors';
import { handle, needsDate } from './handlers';
import { thinkingTask } from './handlers/thinking';
import { createServices } from './create-services';
import type { HostedGame, Services } from './services';
import { sessionOnScreen, showSession } from './state/sessions';
import type { Display, Platform } from './platform';
import { pageMessageSchema, type Intent, type Snapshot } from './protocol';
import { delay, waitAtMost } from './storage/backend';
import { snapshotOf, waitingSnapshot } from './view/snapshot';
import { statusOf } from './view/status';
import { JobRunner } from './worker/job-runner';

const PAGE_WAIT_MS = 10_000;
/** How often a page on show is checked against other windows and the date, and a failed write is tried again. */
const SYNC_INTERVAL_MS = 2000;
/** How soon a wait for storage is shown, and how often a read that was refused is tried again. */
const WAITING_MS = 1000;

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
  /** The `dataState` that the games' hooks last saw, and the one that was last drawn. */
  private seen = '';
  private drawn = '';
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

  /** Brings the page and the status bar up to date. With no page it reads no log, and starts no worker or timer. */
  refresh(): Promise<void> {
    this.drawn = '';
    return this.enqueue();
  }

  /** The page has been opened by a command, which says what it is to show. */
  opened(): void {
    this.page = 'visible';
  }

  /** The page has been restored by VS Code or by Show or Hide Game, and shows what it did before. */
  restored(): void {
    this.opened();
    void this.enqueue(() => {
      const session = !this.services.navigation.reopen() && this.services.running.lastShown();
      if (session) showSession(this.services, session);
    });
  }

  /** While the page is hidden, no job runs. */
  setVisible(isVisible: boolean): void {
    if (this.page !== (isVisible ? 'hidden' : 'visible')) return;
    this.page = isVisible ? 'visible' : 'hidden';
    void this.enqueue(() => void (isVisible || this.services.storage.backUp()));
  }

  /** The page has been closed. Games stay, and once they are written nothing is left running or in memory. */
  closed(): void {
    this.page = 'closed';
    void this.enqueue(() => {
      this.services.navigation.close();
      this.services.storage.backUp();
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
      if (message.focus === 'page') void this.enqueue();
      return this.display.showFocus(message.focus);
    }
    if (message.clock) this.services.clock.set(message.clock);
    this.onPageSpoke?.();
    if (message.type === 'intent')
      return this.enqueue(() => this.handleIntent(message.intent, message.snapshotRevision), message.serial);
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

  /** With no change, it only takes up what is new in storage, and draws if there is any. */
  private enqueue(change?: Change, serial?: number): Promise<void> {
    const run = (): Promise<void> => this.run(change, serial);
    return (this.queue = this.queue.then(run).catch((error: unknown) => this.fail(detailsOf(error))));
  }

  /** The way of every change: read, handle, store, start or stop the workers, draw. */
  private async run(change?: Change, serial?: number): Promise<void> {
    const { services } = this;
    const { storage, running, navigation } = services;
    if (!(await this.read(change !== undefined || this.page !== 'closed'))) return this.schedule();
    try {
      this.takeUpStored();
      const result = await change?.();
      if (result && 'choices' in result) navigation.ask(result);
      else if (result) navigation.tell('refusal', result.message);
      const session = sessionOnScreen(services);
      running.setOnScreen(session?.past ? undefined : session);
      // A page that is being restored is at the menu until its own change has run.
      if (change && this.page !== 'closed') running.storeBookmark(navigation.route.name === 'menu');
      this.followTasks();
      if (change || this.drawn !== this.dataState) this.draw(serial);
    } catch (error) {
      // The screen itself may be what fails, and the menu leads everywhere else.
      this.fail(detailsOf(error));
      navigation.go({ name: 'menu' });
      this.draw(serial);
    } finally {
      if (storage.hasUnwritten) void this.store();
      else if (this.page === 'closed') storage.unload();
      this.schedule();
    }
  }

  /** Nothing goes ahead on what has not been read, however long that takes. False if the page closes first. */
  private async read(needsLog: boolean): Promise<boolean> {
    const { platform, services } = this;
    let failure: string | undefined;
    const showWaiting = (): void => {
      this.drawn = '';
      cancel = platform.setTimer(WAITING_MS, showWaiting);
      if (this.page === 'visible')
        this.display.post({ type: 'snapshot', snapshot: waitingSnapshot(services, failure) });
    };
    let cancel = platform.setTimer(WAITING_MS, showWaiting);
    try {
      for (;;) {
        const error = await services.storage.read(needsLog).catch((thrown: unknown) => ({ thrown }));
        if (!error) return true;
        if (failure === undefined) platform.logError(detailsOf(error.thrown));
        if (this.page === 'closed') return false;
        failure = reasonOf(error.thrown);
        await delay(platform, WAITING_MS);
      }
    } finally {
      cancel();
    }
  }

  private takeUpStored(): void {
    const { services } = this;
    const shown = sessionOnScreen(services);
    services.running.takeUpStored();
    const current = sessionOnScreen(services);
    if (shown && shown !== current) services.navigation.showTakenUp(!current);
    if (!services.storage.isLoaded || this.seen === this.dataState) return;
    for (const each of services.hooks) each.onRecordsChanged?.(services);
    this.seen = this.dataState;
  }

  /** Drops an intent that is stale, and otherwise handles it. */
  private async handleIntent(
    intent: Intent,
    snapshotRevision?: number,
  ): Promise<Awaited<ReturnType<Change>>> {
    const { navigation } = this.services;
    if (snapshotRevision !== undefined && navigation.isStale(intent, snapshotRevision)) return;
    const choice =
      intent.type === 'answer' && intent.choice !== null && navigation.question?.choices.at(intent.choice);
    const action: Action = choice ? choice.action : intent;
    navigation.clear();
    if (needsDate(action)) await waitAtMost(this.platform, this.pageSpoke, PAGE_WAIT_MS);
    return handle(this.services, action);
  }

  /** No move waits for this. What was waiting for the write, such as the digest, then has its turn. */
  private async store(): Promise<void> {
    const isWritten = await this.services.storage.flush();
    if (isWritten && (this.page === 'closed' || this.seen !== this.dataState)) await this.enqueue();
    else this.schedule();
  }

  private followTasks(): void {
    const { services } = this;
    const isVisible = this.page === 'visible' && services.storage.isLoaded;
    const session = isVisible ? sessionOnScreen(services) : undefined;
    const task = services.hooks.flatMap((each) => (isVisible && each.backgroundTask?.(services)) || []).at(0);
    if (isVisible) for (const each of services.hooks) each.onShow?.(services);
    this.thinking.follow(session && thinkingTask(services, session));
    this.background.follow(task);
    if (!task) this.background.release();
  }

  private draw(serial?: number): void {
    this.drawn = this.dataState;
    if (this.page === 'visible' && this.services.storage.isLoaded)
      this.display.post({ type: 'snapshot', serial, snapshot: this.snapshot() });
    this.display.showStatus(statusOf(this.services));
  }

  /** With no page on show and nothing to write, it leaves no timer. */
  private schedule(): void {
    if (this.page !== 'visible' && !this.services.storage.hasUnwritten) {
      this.cancelTimer = void this.cancelTimer?.();
      return;
    }
    this.cancelTimer ??= this.platform.setTimer(SYNC_INTERVAL_MS, () => {
      this.cancelTimer = undefined;
      void this.enqueue();
    });
  }

  /** All that can change with no intent. */
  private get dataState(): string {
    const { storage, clock } = this.services;
    return storage.state + clock.today();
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
