// Times from a key to the frame that shows its result. The same stopwatch runs in the game's page and the echo's.
import { setTimeout as pause } from 'node:timers/promises';
import { EXTENSION_ID } from '../paths';
import { chooseCommand } from '../vscode/workbench';
import { reach, startCity } from './games';
import type { Rig } from './rig';

const ROUNDS = 2;
const MOVES_A_ROUND = 48;
const REOPENINGS = 25;
const COLD_STARTS = 5;
const REVIEWS = 5;

/** The pause before each move: long enough for an ordinary move's effects to end, or so short that they still play. */
export const PAUSES_MS = { unhurried: 1100, hurried: 200 } as const;

const COMMANDS = { echo: 'Echo: Open', game: 'Simp City: New Game' } as const;
type Side = keyof typeof COMMANDS;
export type Samples = Record<Side, number[]>;

/** Runs in every frame. A task queued from an animation frame runs just after that frame is painted. */
const STOPWATCH = `
  window.painted = () => new Promise((resolve) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(performance.timeOrigin + performance.now());
    channel.port2.postMessage(0);
  }));
  window.nextEnter = () => new Promise((resolve) => addEventListener('keydown', (event) => {
    if (event.key === 'Enter') resolve(performance.timeOrigin + event.timeStamp);
  }, { capture: true, once: true }));
  window.heading = () => document.querySelector('h1').textContent;
  window.buildings = () => document.querySelectorAll('.tile, .pending-build').length || heading();
  window.changed = (read) => new Promise((resolve) => {
    const before = read();
    new MutationObserver((_, observer) => {
      if (read() === before) return;
      observer.disconnect();
      resolve();
    }).observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ['class'] });
  });
  if (window.frameElement) window.playable = new Promise(function check(resolve) {
    if (frameElement.id === 'active-frame' && document.querySelector('[data-home]')) painted().then(resolve);
    else setTimeout(check, 2, resolve);
  });`;

/** Must come before any tab is opened. */
export async function installStopwatch({ page }: Rig): Promise<void> {
  await page.context().addInitScript(STOPWATCH);
  await page.evaluate(STOPWATCH);
}

export interface MoveTime {
  /** Until the frame that shows the building. */
  readonly building: number;
  /** Until the frame in which the heading has changed. In the echo's page the two are the same. */
  readonly turn: number;
}

/** Times one press of Enter. */
async function timeMove({ page, ui }: Rig, pauseMs: number): Promise<MoveTime> {
  const body = ui.locator('body');
  await body.evaluate(() =>
    window.eval(
      'window.timing = Promise.all([nextEnter(), changed(buildings).then(painted), changed(heading).then(painted)]), 0',
    ),
  );
  // The key lands anywhere within a frame.
  await pause(pauseMs + Math.random() * 17);
  await page.keyboard.press('Enter');
  await pause(80);
  const [start, building, turn] = await body.evaluate(() => window.eval('timing') as number[]);
  return { building: building - start, turn: turn - start };
}

/** From Enter to the frame in which the page's heading has changed. */
export const timeEnter = async (rig: Rig, pauseMs: number): Promise<number> =>
  (await timeMove(rig, pauseMs)).turn;

/** Builds row by row, turning at each end, so that every move is one arrow and Enter. */
async function timeBuilds(rig: Rig, side: number, seed: number, pauseMs: number): Promise<MoveTime[]> {
  const times: MoveTime[] = [];
  while (times.length < MOVES_A_ROUND) {
    await startCity(rig, side, seed + times.length);
    // Enter builds only where a preview is.
    await rig.page.keyboard.press('Home');
    for (let turn = 0; turn < side * side; turn++) {
      times.push(await timeMove(rig, pauseMs));
      const isRowEnd = turn % side === side - 1;
      await rig.page.keyboard.press(
        isRowEnd ? 'ArrowDown' : Math.floor(turn / side) % 2 ? 'ArrowLeft' : 'ArrowRight',
      );
    }
  }
  return times;
}

/** Key to next turn, for each move of some square cities. */
export async function timeCity(rig: Rig, side: number, seed: number, pauseMs: number): Promise<number[]> {
  return (await timeBuilds(rig, side, seed, pauseMs)).map(({ turn }) => turn);
}

/** Key to painted building and to next turn, in alternating rounds. */
export async function timeMoves(
  rig: Rig,
  pauseMs: number,
): Promise<Record<'echo' | 'small' | 'large', MoveTime[]>> {
  const times = { echo: [] as MoveTime[], small: [] as MoveTime[], large: [] as MoveTime[] };
  for (let round = 0; round < ROUNDS; round++) {
    await rig.open('echo.open');
    for (let move = 0; move < MOVES_A_ROUND; move++) times.echo.push(await timeMove(rig, pauseMs));
    await rig.closeTabs();
    times.small.push(...(await timeBuilds(rig, 4, 1000 * round, pauseMs)));
    times.large.push(...(await timeBuilds(rig, 10, 1000 * round, pauseMs)));
    await rig.closeTabs();
  }
  return times;
}

async function timeCommand(rig: Rig, side: Side): Promise<number> {
  const { page, ui } = rig;
  await chooseCommand(page, COMMANDS[side]);
  await page.evaluate('window.started = nextEnter(), 0');
  await pause(300);
  await page.keyboard.press('Enter');
  await pause(1500);
  const elapsed =
    (await ui.locator('body').evaluate(() => window.eval('playable') as number)) -
    (await page.evaluate<number>('started'));
  await rig.closeTabs();
  return elapsed;
}

/** Command to playable board, with the extension already active. */
export async function timeReopening(rig: Rig): Promise<Samples> {
  const times: Samples = { echo: [], game: [] };
  for (let round = 0; round < REOPENINGS; round++)
    for (const side of ['echo', 'game'] as const) times[side].push(await timeCommand(rig, side));
  return times;
}

export interface ColdStarts {
  /** A window's first command, in a folder where nothing has been played. */
  readonly opening: Samples;
  /** Activation there, and again once a game is running. */
  readonly activation: Record<'unplayed' | 'running', number[]>;
}

/** Times what happens once in a window. */
export async function timeColdStarts(rig: Rig): Promise<ColdStarts> {
  const times: ColdStarts = { opening: { echo: [], game: [] }, activation: { unplayed: [], running: [] } };
  for (let round = 0; round < COLD_STARTS; round++) {
    await rig.openNewFolder();
    times.activation.unplayed.push(await readActivationTime(rig));
    times.opening.game.push(await timeCommand(rig, 'game'));
    await pause(1000);
    await rig.reload();
    times.activation.running.push(await readActivationTime(rig));
    times.opening.echo.push(await timeCommand(rig, 'echo'));
  }
  return times;
}

/** How long the extension took to activate in this window. */
export async function readActivationTime(rig: Rig): Promise<number> {
  const time = await rig.ask('activation', EXTENSION_ID);
  await rig.closeTabs();
  return time;
}

/** From asking for a classic game's review to its last line, with a worker to start each time. */
export async function timeReviews(rig: Rig): Promise<number[]> {
  const times: number[] = [];
  for (let seed = 0; seed < REVIEWS; seed++) {
    await startCity(rig, 4, seed);
    await rig.page.keyboard.type(
      [...'1234'].flatMap((row) => [...'abcd'].map((column) => `${column}${row}\n`)).join(''),
    );
    await reach(rig, /City complete/);
    const start = performance.now();
    await rig.page.keyboard.press('r');
    await reach(rig, /The largest fall was/);
    times.push(performance.now() - start);
    await rig.closeTabs();
  }
  return times;
}
