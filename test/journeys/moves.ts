// Ways of playing that several journeys share.
import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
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
  return Number(/final score of (\d+)/.exec(await player.sees('City complete'))[1]);
}

export async function playCode(player: Player, text = PINNED_CODE) {
  await player.open('Play from Code', 'Game code');
  await player.type(`${text}\n`);
  await player.agreeIfAsked('Turn 1 of');
}

/** All that a Simp City table shows of its game. */
export async function cityOnShow(player: Player) {
  // The ledgers follow a move by a frame.
  await player.ui.locator('body').evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  const panel = await player.ui.locator('.offers, .ledger').allTextContents();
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
