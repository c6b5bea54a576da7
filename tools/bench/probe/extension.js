// Shares the extension host with the game, and answers the benchmark's questions about it over a local socket.
const { createHook } = require('node:async_hooks');
const { Session } = require('node:inspector/promises');
const { connect } = require('node:net');
const { monitorEventLoopDelay } = require('node:perf_hooks');
const { createInterface } = require('node:readline');
const { setTimeout: pause } = require('node:timers/promises');
const vscode = require('vscode');

const GAME_SCRIPT = /simp-city\.simp-city.*\.js/;
const delays = monitorEventLoopDelay({ resolution: 1 });
const timers = new Set();
const timerHook = createHook({
  init: (id, type) => type === 'Timeout' && GAME_SCRIPT.test(new Error().stack) && timers.add(id),
  destroy: (id) => timers.delete(id),
});

const countWorkers = () => process.report.getReport().workers.length;
const editorsOwnWorkers = countWorkers();

async function inspect(use) {
  const session = new Session();
  session.connect();
  return use(session).finally(() => session.disconnect());
}

/**
 * How long an extension's script took to load and its `activate` to return, by VS Code's own clock.
 * The figure in Show Running Extensions also counts the loading of every extension that starts with it.
 */
async function activation(id) {
  const marks = globalThis.MonacoPerformanceMarks.getMarks();
  const timeOf = (step) =>
    marks.find(({ name }) => name === `code/extHost/${step}ExtensionCode/${id}`).startTime;
  await vscode.commands.executeCommand('perfview.show');
  // The columns are the ID, whether it was eager, the load, and then the call.
  const row = new RegExp(`\\| ${id} +\\|[^|]+\\|[^|]+\\| (\\d+)`);
  for (; ; await pause(100)) {
    const call = row.exec(vscode.window.activeTextEditor?.document.getText() ?? '');
    if (call) return timeOf('didLoad') - timeOf('willLoad') + Number(call[1]);
  }
}

const ANSWERS = {
  run: async (command) => void (await vscode.commands.executeCommand(command)),
  openFolder: (path) => void vscode.commands.executeCommand('vscode.openFolder', vscode.Uri.file(path)),
  activation,
  watchBlocks() {
    delays.reset();
    delays.enable();
  },
  longestBlock() {
    delays.disable();
    return delays.max / 1e6;
  },
  watchTimers: () => void timerHook.enable(),
  timers() {
    timerHook.disable();
    return timers.size;
  },
  workers: () => countWorkers() - editorsOwnWorkers,
  /** How many samples of a CPU profile fall in the game's code. */
  samples: (milliseconds) =>
    inspect(async (session) => {
      for (const step of ['enable', 'start']) await session.post(`Profiler.${step}`);
      await pause(milliseconds);
      const { profile } = await session.post('Profiler.stop');
      return profile.nodes.filter(({ callFrame }) => GAME_SCRIPT.test(callFrame.url)).length;
    }),
  heap: () =>
    inspect(async (session) => {
      for (let round = 0; round < 3; round++) await session.post('HeapProfiler.collectGarbage');
      return process.memoryUsage().heapUsed;
    }),
};

exports.activate = (context) => {
  ANSWERS.storageFolder = () => vscode.Uri.joinPath(context.globalStorageUri, '..').fsPath;
  const socket = connect(process.env.SIMP_CITY_PROBE);
  createInterface({ input: socket }).on('line', async (line) => {
    const [question, argument] = JSON.parse(line);
    socket.write(`${JSON.stringify((await ANSWERS[question](argument)) ?? null)}\n`);
  });
};
