// Ways of playing by keys and clicks, for the page tests and the journeys alike.
import assert from 'node:assert/strict';
import { eventually } from './eventually';
import type { Player } from './player';

/** Deals FAC BCH, FAC HWY, SHP BCH, HSE BCH, SHP HWY, HSE HWY and so on: see test/fixtures/deals.json. */
export const PINNED_CODE = 'SC1-507VN-QK8NM';

/** The names of a board's squares, in reading order. */
export const squaresOf = (width: number, height: number) =>
  Array.from(
    { length: width * height },
    (_, square) => `${'ABCDEFGHIJ'[square % width]}${Math.floor(square / width) + 1}`,
  );

/** Builds the first offer on each square, typing with no pause. */
export const buildOn = (player: Player, squares: string[]) =>
  player.type(squares.map((square) => `1${square.toLowerCase()}\n`).join(''));

/** Builds a whole classic city. */
export async function finishCity(player: Player) {
  await buildOn(player, squaresOf(4, 4));
  return Number(/final score of (\d+)/.exec(await player.sees(/City complete.*final score of \d+/))[1]);
}

export async function playCode(player: Player, text = PINNED_CODE) {
  await player.open('Play from Code', 'Game code');
  await player.page.keyboard.insertText(text);
  await player.press('Enter');
  await player.agreeIfAsked('Turn 1 of');
}

/** All that a Simp City table shows of its game. */
export async function cityOnShow(player: Player) {
  await player.nextFrames();
  const panel = await player.ui.locator('.offers, .building-rows').allTextContents();
  return { city: await player.labels('City'), panel };
}

/** Opens a game's set-up page, picks some radio buttons, and starts. */
export async function setUp(
  player: Player,
  game: 'Connect Four' | 'Battleship',
  ...choices: (string | RegExp)[]
) {
  await player.open(`Play ${game}`, 'Opponent');
  for (const name of choices) await player.ui.getByRole('radio', { name }).first().click();
  await player.press('Enter');
  await player.agreeIfAsked(game === 'Battleship' ? /Place your fleet|Hand over/ : /Move [12] /);
}

/** Fires at each square in reading order until the battle is over. */
export async function finishBattle(player: Player, side: number) {
  for (const square of squaresOf(side, side)) {
    await player.type(`${square}\n`);
    const text = await player.sees(new RegExp(`You fired at ${square}:.*( won\\.| The computer fired at)`));
    if (text.includes(' won.')) return;
  }
}

/** The squares of a grid whose labels have these words. */
export const squaresWith = async (player: Player, grid: string, words: RegExp) =>
  (await player.labels(grid)).filter((label) => words.test(label)).map((label) => label.split(',')[0]);

/** Takes the keyboard at a hand-over, waiting before and after as the game asks. */
export async function takeSeat(player: Player, seat: number) {
  await player.answer(`I am Player ${seat}: show my fleet`);
  await player.sees(new RegExp(`Player ${seat}, (turn|place)`));
  await player.takesALook();
}

/** Presses keys of another layout, each given by what it types and where it is. */
export async function pressOnLayout(player: Player, ...keys: [string, string, number?][]) {
  const session = await player.page.context().newCDPSession(player.page);
  for (const [key, code, modifiers = 0] of keys) {
    const event = { key, code, modifiers, windowsVirtualKeyCode: code.at(-1).charCodeAt(0) };
    await session.send('Input.dispatchKeyEvent', { ...event, type: 'keyDown', text: modifiers ? '' : key });
    await session.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' });
  }
  await session.detach();
}

/** Plays the most central open column until a game against the computer is over. */
export async function finishFour(player: Player) {
  for (let text = ''; !text.includes('Game over');) {
    const before = await position(player);
    await player.press([...'4352617'].find((column) => before.split(column).length <= 6));
    await eventually(async () => {
      text = await player.text();
      assert.ok(text.includes('Game over') || (await position(player)).length === before.length + 2);
    });
  }
}

/** The columns played so far in Connect Four. */
export async function position(player: Player) {
  return /\d*/.exec(await player.ui.locator('.position code').textContent({ timeout: 2000 }))[0];
}

export const positionIs = (player: Player, expected: RegExp) =>
  eventually(async () => assert.match(await position(player), expected));

/** Starts Connect Four from a position, with the options of the game on screen. */
export async function pastePosition(player: Player, columns: string) {
  await player.type(`p${columns}`);
  await player.press('Enter');
  await player.agreeIfAsked(new RegExp(`Position ${columns}|Position set up`));
}
