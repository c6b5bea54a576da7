// The host's logic with memory for storage and a worker in the same thread. Real VS Code is for the other layers.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { formatSquare } from '../../src/engine/grid';
import { seededRandom } from '../../src/engine/random';
import { App } from '../../src/extension/play/app';
import { serve } from '../../src/extension/thinking/serve';
import { readAsset } from '../../tools/read-asset';

/** Holds JSON, and like VS Code's goes on showing a value whose write failed. */
export class MemoryMemento {
  failure: string | undefined;
  constructor(public data: Record<string, unknown> = {}) {}

  get(key) {
    return this.data[key];
  }

  async update(key, value) {
    if (value === undefined) delete this.data[key];
    else this.data[key] = JSON.parse(JSON.stringify(value));
    if (this.failure) throw new Error(this.failure);
  }
}

/** A worker that does nothing until a test makes it answer. */
export class PuppetWorkers {
  all = [];
  start = async (receive) => {
    const worker = { receive, jobs: [], isAlive: true };
    this.all.push(worker);
    return { post: ({ job }) => worker.jobs.push(job), terminate: () => (worker.isAlive = false) };
  };

  get current() {
    return this.all.at(-1);
  }

  answer(value, worker = this.current) {
    worker.receive({ type: 'update', value });
    worker.receive({ type: 'done' });
  }
}

/** The real computer players. Each job that they are given is added to `jobs`. */
export const realWorker =
  (jobs = []) =>
  async (receive) => {
    const handle = serve(receive);
    return { post: (message) => (message.job && jobs.push(message.job), handle(message)), terminate() {} };
  };

let windowsOpened = 0;

export class TestWindow {
  workspace: MemoryMemento | undefined;
  global: MemoryMemento;
  workers = new PuppetWorkers();
  now = new Date(2026, 11, 25, 12);
  messages = [];
  errors = [];
  problems = [];
  clipboard = '';
  status;
  app: App;
  private serial = 0;
  private readonly platform;

  constructor({
    workspace = new MemoryMemento(),
    global = new MemoryMemento(),
    hasFolder = true,
    ...platform
  } = {}) {
    const random = seededRandom(++windowsOpened);
    this.workspace = hasFolder ? workspace : undefined;
    this.global = global;
    this.platform = {
      workspaceState: this.workspace,
      globalState: global,
      startWorker: this.workers.start,
      readAsset,
      settings: () => ({ singleKeyShortcuts: true }),
      now: () => this.now,
      randomSeed: () => random(2 ** 32),
      copy: async (text) => void (this.clipboard = text),
      closePanel: () => this.app.closed(),
      logError: (details) => this.errors.push(details),
      ...platform,
    };
    this.boot();
    this.app.opened();
  }

  private boot() {
    this.app = new App(this.platform, {
      post: (message) => this.messages.push(message),
      showStatus: (status) => (this.status = status),
      showFocus: () => {},
      showProblem: (text) => this.problems.push(text),
    });
  }

  /** Loses all that is in memory, and restores the tab. */
  async restart() {
    await nextTurn();
    this.boot();
    this.app.restored();
    await this.app.receive({ type: 'ready' });
    await nextTurn();
  }

  get snapshot() {
    return this.messages.at(-1)?.snapshot;
  }

  get screen() {
    return this.snapshot.screen;
  }

  get said() {
    return this.snapshot.notices.map(({ text }) => text).join(' ');
  }

  async send(intent, revision = this.snapshot?.revision ?? 0) {
    await this.app.receive({
      type: 'intent',
      serial: ++this.serial,
      revision,
      intent: typeof intent === 'string' ? { type: intent } : intent,
    });
    await nextTurn();
  }

  /** Sends an intent, and says yes if it is asked about. */
  async insist(intent) {
    await this.send(intent);
    if (this.snapshot.question) await this.answer(0);
  }

  answer(choice) {
    return this.send({ type: 'answer', choice });
  }

  start(game = 'simp-city', options?) {
    return this.insist({ type: 'start', game, options });
  }

  async move(...texts) {
    for (const text of texts) await this.send({ type: 'move', text });
  }

  /** Builds the first offer on the first open square, for so many turns or to the end. */
  async build(turns = Infinity) {
    for (let turn = 0; turn < turns && !this.screen.outcome; turn++) {
      const { offers, picture } = this.screen.view;
      const { square } = offers[0].previews[0];
      await this.move(`${offers[0].code} ${formatSquare(picture, square)}`);
    }
  }
}
