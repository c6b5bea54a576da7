// The heart of the host: takes messages and commands, acts on them, and tells the page and the editor the result.
import { validate } from '../../engine/validate';
import { detailsOf } from '../errors';
import { pageMessageSchema, type HostMessage, type Intent, type Snapshot } from '../protocol';
import { act } from './actions';
import type { Platform } from './platform';
import { createServices, showTable, tableOnStage, type Services } from './services';
import { snapshotOf } from './snapshot';
import { statusOf, type Status } from './status';
import type { Table } from './table';
import { Thoughts } from './thoughts';

/** Where the results go. */
export interface Outlets {
  post(message: HostMessage): void;
  showStatus(status: Status): void;
  /** Whether the page has the keyboard, which decides if the game's keybindings apply. */
  showFocus(hasFocus: boolean): void;
  /** For a problem that comes to light when there is no tab to show it in. */
  showProblem(text: string): void;
}

/** These mean something else once the picture has changed, so a stale one is dropped. */
const BOUND_TO_REVISION: readonly Intent['type'][] = ['move', 'answer', 'takeSeat'];

const UNEXPECTED =
  'Something went wrong. Your game is kept, and the details are in the Simp City output channel.';

export class App {
  private readonly services: Services;
  private readonly thoughts: Thoughts;
  private isOpen = false;
  private shownTable?: Table;

  constructor(
    private readonly platform: Platform,
    private readonly outlets: Outlets,
  ) {
    this.services = createServices(platform, (text) => this.reportProblem(text));
    this.thoughts = new Thoughts(this.services, (change) => {
      this.guard(change);
      this.publish();
    });
  }

  /** The tab has been opened by a command, which says what it is to show. */
  opened(): void {
    this.isOpen = true;
  }

  /** The tab has been restored by VS Code, and shows what it did before. */
  restored(): void {
    this.isOpen = true;
    const table = this.services.tables.lastShown();
    if (table) showTable(this.services, table);
    this.publish();
  }

  /** The tab has been closed. Games stay, and nothing is left running. */
  closed(): void {
    this.isOpen = false;
    this.thoughts.release();
    this.services.stage.clear();
    this.services.stage.go({ name: 'menu' });
    this.services.records.scores.mend();
    this.publish();
  }

  /** A setting that the page follows has changed. */
  settingsChanged(): void {
    if (this.isOpen) this.publish();
  }

  /** Carries out a command. */
  async command(intent: Intent): Promise<void> {
    await this.perform(intent);
    this.publish();
  }

  /** Handles whatever the page sends. Every intent is answered, even one that fails. */
  async receive(data: unknown): Promise<void> {
    const parsed = validate(pageMessageSchema, data);
    if (!parsed.ok) return this.fail(`The page sent a message that was refused. ${parsed.message}`);
    const message = parsed.value;
    if (message.type === 'error') return this.fail(message.details);
    if (message.type === 'focus') return this.outlets.showFocus(message.hasFocus);
    if (message.type === 'ready') {
      // A new page may have a new person in front of it.
      this.shownTable = undefined;
      return this.publish();
    }
    const isStale =
      BOUND_TO_REVISION.includes(message.intent.type) && message.revision !== this.services.stage.revision;
    if (!isStale) await this.perform(message.intent);
    this.publish(message.serial);
  }

  /** What the page would be sent now. */
  snapshot(): Snapshot {
    return snapshotOf(this.services);
  }

  private async perform(intent: Intent): Promise<void> {
    try {
      const refusal = await act(this.services, intent);
      if (refusal) this.services.stage.tell('refusal', refusal.message);
    } catch (error) {
      this.fail(detailsOf(error));
    }
  }

  private publish(serial?: number): void {
    this.guard(() => {
      const table = tableOnStage(this.services);
      if (table && table !== this.shownTable) table.seated = undefined;
      this.shownTable = table;
      if (this.isOpen) {
        if (table || this.services.stage.place.name === 'menu')
          this.services.tables.noteShown(table?.match.game);
        const snapshot = this.snapshot();
        this.outlets.post(
          serial === undefined ? { type: 'snapshot', snapshot } : { type: 'answer', serial, snapshot },
        );
        this.thoughts.follow(table);
      }
      this.outlets.showStatus(statusOf(this.services, this.isOpen));
    });
  }

  private reportProblem(text: string): void {
    this.platform.logError(text);
    if (!this.isOpen) return this.outlets.showProblem(text);
    this.services.stage.tell('problem', text);
    // Not at once: this may be the middle of an action, or of a snapshot.
    queueMicrotask(() => this.publish());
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
    this.outlets.showProblem(UNEXPECTED);
  }
}
