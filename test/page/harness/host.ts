// The real App for the page tests: memory for storage, real timers, and the built worker in real threads.
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { seededRandom } from '../../../src/engine/random';
import type { Language } from '../../../src/engine/words';
import { App } from '../../../src/extension/app';
import { HOSTED_GAMES } from '../../../src/extension/games';
import { ROOT } from '../../../tools/paths';
import { readAsset } from '../../../tools/read-asset';
import { loadIn } from '../../support/languages';
import { Machine, MemoryMemento, packing } from '../../support/storage';

const WORKER = join(ROOT, 'dist', 'node', 'worker.js');

/** Par is the same whenever its deal is, and would take seconds in case after case. So each is worked out once. */
const knownPars = new Map<string, unknown>();

export interface HostOptions {
  /** Hosts that share one are windows of one computer. */
  machine?: Machine;
  /** Null for a window with no folder. */
  folder?: string | null;
  /** Decides every deal and every computer's move. */
  seed?: number;
  /** From `useWorkerGate`. */
  gate?: { wrap(script: string): string };
  /** The editor's display language. */
  language?: Language;
}

interface Editor {
  post(message): void;
  closePanel(): void;
  complain(text: string): void;
}

/** A worker that starts its thread only for a job whose answer is not known. */
function sparingPar(receive, startThread) {
  let thread, parKey;
  function hear(message) {
    if (parKey && message.type === 'update') knownPars.set(parKey, message);
    receive(message);
  }
  function post(message) {
    if (message.job)
      parKey = ['par', 'best'].includes(message.job.kind) ? JSON.stringify(message.job) : undefined;
    if (!message.job || !knownPars.has(parKey)) return (thread ??= startThread(hear)).post(message);
    for (const reply of [knownPars.get(parKey), { type: 'done' }]) setImmediate(receive, reply);
  }
  return { post, terminate: () => thread?.terminate() };
}

export class Host {
  app!: App;
  readonly machine: Machine;
  readonly settings = { singleKeyShortcuts: true, showDailyReminder: false };
  /** What the status bar was last given. */
  status;
  /** What Export Records wrote, and what Import Records will be given. */
  file: string | undefined;
  /** The folder that the setting names, and the one that its dialog will give. */
  teamFolder;
  folderToChoose;
  private readonly workspace;
  private readonly random;
  private readonly source;
  private readonly workerSource: string;
  /** Ends the timers and threads of the App that is running. */
  private life = new AbortController();

  constructor(
    private readonly editor: Editor,
    { machine = new Machine(), folder = 'my-project', seed = 1, gate, language }: HostOptions,
  ) {
    this.machine = machine;
    this.workspace = folder === null ? undefined : { id: folder, state: new MemoryMemento() };
    this.random = seededRandom(seed);
    this.source = language ? loadIn(language, 'extension/app', 'extension/games') : { App, HOSTED_GAMES };
    this.workerSource = gate?.wrap(WORKER) ?? `require(${JSON.stringify(WORKER)});`;
  }

  /** Starts the extension afresh, with no tab. Only what was stored is left of the one before. */
  start() {
    this.stop();
    const { signal } = (this.life = new AbortController());
    const whileAlive = (run) => (value?) => void (signal.aborted || run(value));
    const complain = whileAlive(this.editor.complain);
    const platform = {
      seesOtherWindows: true,
      workspace: this.workspace,
      globalState: this.machine.global,
      files: this.machine.files.api,
      ...packing,
      now: this.machine.now,
      randomSeed: () => this.random(2 ** 32),
      setTimer(milliseconds, run) {
        const timer = setTimeout(whileAlive(run), milliseconds).unref();
        return () => clearTimeout(timer);
      },
      startWorker: async (receive) =>
        sparingPar(whileAlive(receive), (hear) => this.startWorker(hear, signal)),
      readAsset,
      settings: () => ({ singleKeyShortcuts: this.settings.singleKeyShortcuts }),
      wantsReminders: () => this.settings.showDailyReminder,
      turnOnReminders: () => (this.settings.showDailyReminder = true),
      exportFile: (_, text) => (this.file = text),
      importFile: () => void this.app.command({ type: 'importRecords', text: this.file }),
      teamFolder: () => this.teamFolder,
      chooseTeamFolder: (isWanted) => (this.teamFolder = isWanted ? this.folderToChoose : undefined),
      closePanel: whileAlive(this.editor.closePanel),
      logError: complain,
    };
    this.app = new this.source.App(platform, this.source.HOSTED_GAMES, {
      post: whileAlive(this.editor.post),
      showStatus: whileAlive((status) => (this.status = status)),
      showFocus() {},
      keepPageState() {},
      showProblem: complain,
    });
  }

  stop() {
    this.life.abort();
  }

  /** The record of a game's save, as it is stored. */
  saved(game: string) {
    return this.workspace.state.get(`saved.${game}`);
  }

  private startWorker(receive, signal: AbortSignal) {
    // With no flags of this process, which would load the TypeScript compiler into the thread.
    const worker = new Worker(this.workerSource, { eval: true, execArgv: [] });
    const terminate = () => void worker.terminate();
    signal.addEventListener('abort', terminate);
    worker.on('message', receive);
    worker.on('error', (error) => receive({ type: 'failed', details: error.stack }));
    worker.on('exit', (code) => {
      signal.removeEventListener('abort', terminate);
      receive({ type: 'failed', details: `The worker exited with code ${code}.` });
    });
    return { post: (message) => worker.postMessage(message), terminate };
  }
}
