// The host's logic with memory for storage and a worker in the same thread. Real VS Code is for the other layers.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { formatSquare } from '../../src/engine/grid';
import { seededRandom } from '../../src/engine/random';
import { HOSTED_GAMES } from '../../src/extension/games';
import { App as EnglishApp } from '../../src/extension/app';
import { scoresScreen } from '../../src/extension/simp-city/high-scores';
import { serve } from '../../src/extension/worker/server';
import { readAsset } from '../../tools/read-asset';
import { Machine, MemoryMemento, packing } from './storage';
import { windows } from './window-seeds';

const BACKGROUND_JOBS = ['par', 'best'];

/** A worker that does nothing until a test makes it answer. */
export class PuppetWorkers {
  all = [];
  /** Those that were started for par, which are not in `all`. */
  background = [];
  start = async (receive) => {
    const worker = { receive, jobs: [], isAlive: true };
    this.all.push(worker);
    const post = ({ job }) => {
      if (BACKGROUND_JOBS.includes(job.kind) && worker.jobs.length === 0) {
        this.all = this.all.filter((other) => other !== worker);
        this.background.push(worker);
      }
      worker.jobs.push(job);
    };
    return { post, terminate: () => (worker.isAlive = false) };
  };

  get current() {
    return this.all.at(-1);
  }

  async answer(value, worker = this.current) {
    worker.receive({ type: 'update', value });
    worker.receive({ type: 'done' });
    await nextTurn();
  }
}

/** The real computer players. Each job that they are given is added to `jobs`. Par would block this thread, and is left undone. */
export const realWorker =
  (jobs = []) =>
  async (receive) => {
    const handle = serve(receive);
    const post = (message) => {
      if (message.job) jobs.push(message.job);
      if (!BACKGROUND_JOBS.includes(message.job?.kind)) handle(message);
    };
    return { post, terminate() {} };
  };

export class TestWindow {
  machine: Machine;
  workspace: MemoryMemento | undefined;
  folder: string;
  workers = new PuppetWorkers();
  /** The page's time zone, in minutes east of UTC. The host's is this process's. */
  utcOffset = -new Date(2026, 11, 25).getTimezoneOffset();
  timers = new Set<{ due: number; run(): void }>();
  messages = [];
  errors = [];
  problems = [];
  wantsReminders = false;
  /** The extension is killed in place of its next file operation, once it has made this many more. */
  operationsLeft = Infinity;
  /** What Export Records wrote, and what Import Records will be given. */
  file: string | undefined;
  /** The folder that the setting names, and the one that its dialog will give. */
  teamFolder;
  folderToChoose;
  status;
  app: EnglishApp;
  private serial = 0;
  private readonly platform;
  private readonly games;
  private readonly App;

  constructor({
    machine = new Machine(),
    workspace = new MemoryMemento(),
    folder = `folder-${windows.opened}`,
    hasFolder = true,
    games = HOSTED_GAMES,
    App = EnglishApp,
    ...platform
  } = {}) {
    const random = seededRandom(++windows.opened);
    this.machine = machine;
    this.workspace = hasFolder ? workspace : undefined;
    this.folder = folder;
    this.games = games;
    this.App = App;
    this.platform = {
      seesOtherWindows: true,
      workspace: this.workspace && { id: folder, state: workspace },
      globalState: machine.global,
      files: machine.files.api,
      ...packing,
      startWorker: this.workers.start,
      readAsset,
      settings: () => ({ singleKeyShortcuts: true }),
      now: machine.now,
      randomSeed: () => random(2 ** 32),
      wantsReminders: () => this.wantsReminders,
      turnOnReminders: () => (this.wantsReminders = true),
      exportFile: (_, text) => (this.file = text),
      importFile: () => void this.app.command({ type: 'importRecords', text: this.file }),
      teamFolder: () => this.teamFolder,
      chooseTeamFolder: (isWanted) => (this.teamFolder = isWanted ? this.folderToChoose : undefined),
      closePanel: () => this.app.closed(),
      logError: (details) => this.errors.push(details),
      ...platform,
    };
    this.boot();
    this.app.opened();
  }

  /** Starts the extension afresh, with no tab. The one before is killed: its timers never fire, and it reaches no storage. */
  boot() {
    const timers = (this.timers = new Set());
    const setTimer = (milliseconds, run) => {
      const timer = { due: this.machine.time + milliseconds, run };
      timers.add(timer);
      return () => timers.delete(timer);
    };
    const isLive = () => this.timers === timers;
    this.workspace?.reload();
    const whileLive = (api) =>
      new Proxy(api, {
        get:
          (_, name) =>
          (...words) => {
            if (api === files && isLive() && this.operationsLeft-- <= 0) this.timers = new Set();
            return isLive() || name === 'get' || name === 'keys'
              ? api[name](...words)
              : new Promise(() => {});
          },
      });
    this.operationsLeft = Infinity;
    const { files, globalState, workspace } = this.platform;
    const storage = {
      files: whileLive(files),
      globalState: whileLive(globalState),
      workspace: workspace && { ...workspace, state: whileLive(workspace.state) },
    };
    this.app = new this.App({ ...this.platform, ...storage, setTimer }, this.games, {
      post: (message) => isLive() && this.messages.push(message),
      showStatus: (status) => isLive() && (this.status = status),
      showFocus: () => {},
      keepPageState: () => {},
      showProblem: (text) => this.problems.push(text),
    });
  }

  /** Loses all that is in memory, and restores the tab. */
  async restart() {
    this.boot();
    this.app.restored();
    await this.finish(this.app.receive({ type: 'ready', clock: this.clock }));
  }

  /** Closes the tab, and then deletes the files as VS Code does. Mementos survive. */
  async reinstall() {
    await this.send('close');
    await this.wait(1000);
    this.machine.files.texts.clear();
    await this.restart();
  }

  /** Another window on this machine: on a folder of its own, unless told otherwise. */
  async another(options = {}) {
    const other = new TestWindow({ machine: this.machine, games: this.games, ...options });
    await other.restart();
    return other;
  }

  /** Lets time pass, firing the timers that fall due. */
  async wait(milliseconds) {
    const end = this.machine.time + milliseconds;
    await nextTurn();
    while (this.fireTimer(end)) await nextTurn();
    this.machine.time = Math.max(this.machine.time, end);
  }

  get isKilled() {
    return this.operationsLeft < 0;
  }

  /** Waits for some work, letting time pass only if it is stuck. */
  async finish(work) {
    let isDone = false;
    const done = work.finally(() => (isDone = true));
    for (await nextTurn(); !isDone && !this.isKilled; await nextTurn()) this.fireTimer(Infinity);
    return isDone ? done : undefined;
  }

  private fireTimer(end) {
    const [timer] = [...this.timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
    if (!timer) return false;
    this.timers.delete(timer);
    this.machine.time = Math.max(this.machine.time, timer.due);
    timer.run();
    return true;
  }

  get clock() {
    return { time: this.machine.time, utcOffset: this.utcOffset };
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

  async send(intent, snapshotRevision = this.snapshot?.snapshotRevision ?? 0) {
    const message = { type: 'intent', serial: ++this.serial, snapshotRevision, clock: this.clock };
    await this.finish(
      this.app.receive({ ...message, intent: typeof intent === 'string' ? { type: intent } : intent }),
    );
  }

  go(name, game?) {
    return this.send({ type: 'go', to: { name, game } });
  }

  /** Sends an intent, and says yes to whatever is asked about it. */
  async insist(intent) {
    await this.send(intent);
    for (let asked = 0; asked < 2 && this.snapshot.question; asked++) await this.answer(0);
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

  /** Starts Connect Four against Easy, and stops one move short of winning in column 1. */
  async nearlyWin() {
    await this.start('connect-four', { opponent: 'easy', colours: ['Red', 'Yellow'], starter: 0 });
    for (let turn = 0; turn < 3; turn++) {
      await this.move('1');
      await this.workers.answer('2');
    }
  }

  /** The statistics of the table that the finished city on screen is in, read without leaving it. */
  get statistics() {
    return scoresScreen(this.app.services, 'statistics', this.screen.records.ruleSet).statistics;
  }

  /** The wins against Connect Four's Easy. */
  async wins() {
    await this.go('setup', 'connect-four');
    return this.screen.levels[0].wins;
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

/** What a practice game says of itself. */
export const because = (reason: string) => `This game is practice because ${reason}.`;
