// What the game costs the extension host that it shares: blocking, idling and memory.
import { setTimeout as pause } from 'node:timers/promises';
import { reach, startAgainst, startCity } from './games';
import type { Rig } from './rig';

const WATCH_MS = 3000;
const BLOCK_ROUNDS = 5;
const IDLE_MS = 5000;
const GAMES = 200;
const REOPENINGS = 40;
const MOVES_A_GAME = 16;

async function longestBlock(rig: Rig, keys: string): Promise<number> {
  await pause(500);
  await rig.ask('watchBlocks');
  await rig.page.keyboard.type(keys, { delay: 100 });
  await pause(WATCH_MS);
  return rig.ask('longestBlock');
}

/** The book has the score of this position, but not of any that follows it. */
async function leaveTheBook(rig: Rig): Promise<void> {
  await startAgainst(rig, 'simpCity.playConnectFour', 'Perfect');
  await rig.page.keyboard.type('p11772266\n');
  await reach(rig, /Move 9/);
}

/** The longest stall of the event loop in each go at each kind of thinking, each with a worker to start. */
export async function measureBlocks(rig: Rig): Promise<Record<string, number[]>> {
  const blocks: Record<string, number[]> = {};
  const during = async (name: string, keys: string): Promise<void> => {
    (blocks[name] ??= []).push(await longestBlock(rig, keys));
    await rig.closeTabs();
  };
  // Repeated, because a stall is also what the host sees when other processes have every core.
  for (let round = 0; round < BLOCK_ROUNDS; round++) {
    await rig.open('echo.open');
    await during('echo', '\n\n\n');
    await startCity(rig, 4, 1);
    await during('classic hint', 't');
    await startCity(rig, 10, 1);
    await during('10×10 hint', 't');
    await leaveTheBook(rig);
    await during('Connect Four’s analysis off the book', 'a');
    await startAgainst(rig, 'simpCity.playBattleship', 'Best');
    await during('Battleship’s Best', '68a1\nb2\nc3\n');
  }
  return blocks;
}

/** Closes the tab in mid-thought, and sees what is left running. */
export async function measureIdling(
  rig: Rig,
): Promise<Record<'workersBefore' | 'workers' | 'timers' | 'samples', number>> {
  await rig.ask('watchTimers');
  await leaveTheBook(rig);
  await rig.page.keyboard.press('a');
  await reach(rig, /Working it out/);
  const workersBefore = await rig.ask('workers');
  await rig.closeTabs();
  await pause(1000);
  return {
    workersBefore,
    workers: await rig.ask('workers'),
    timers: await rig.ask('timers'),
    samples: await rig.ask('samples', IDLE_MS),
  };
}

/** Each runs in the page, as fast as the host answers. */
const PLAY_GAME = `(async () => {
  for (let move = 0; move <= ${MOVES_A_GAME}; move++) {
    const answered = changed(heading);
    (document.querySelector('.cell.is-open') ?? document.querySelector('[data-key="1"]')).click();
    await answered;
  }
})()`;
const PLAY_ECHO = `(async () => {
  for (let move = 0; move <= ${MOVES_A_GAME}; move++) {
    const answered = changed(heading);
    document.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
    await answered;
  }
})()`;

/** The heap after a collection: once warm, then after each quarter of the games and reopenings. */
export async function measureHeap(rig: Rig, side: 'game' | 'echo'): Promise<number[]> {
  const [command, script] = side === 'game' ? ['simpCity.newGame', PLAY_GAME] : ['echo.open', PLAY_ECHO];
  const heaps: number[] = [];
  for (let visit = -REOPENINGS / 10; visit < REOPENINGS; visit++) {
    await rig.open(command);
    if (side === 'game') await reach(rig, /Turn 1 of 16/);
    for (let game = 0; game < GAMES / REOPENINGS; game++)
      await rig.ui.locator('body').evaluate((_, source) => window.eval(source) as void, script);
    await rig.closeTabs();
    if ((visit + 1) % (REOPENINGS / 4) === 0) heaps.push(await rig.ask('heap'));
  }
  return heaps;
}
