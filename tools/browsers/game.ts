// The journey that each browser takes: a classic game by keyboard, its shared result, and a reload.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXTENSION_ID } from '../paths';
import { waitFor, type Browser } from './browser';
import type { Display } from './display';
import { Player } from './player';

const SQUARES = [...'1234'].flatMap((row) => [...'abcd'].map((column) => column + row));
const NAME = 'Ada';

/** The extension's files on the server. */
function storedIn(dataDir: string): string {
  const folder = join(dataDir, 'User', 'globalStorage', EXTENSION_ID);
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.tmp'))
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))
    .join('\n');
}

/** Returns the final score. */
export async function playGame(
  browser: Browser,
  display: Display,
  dataDir: string,
  photograph: (moment: string) => Promise<void>,
): Promise<number> {
  const player = new Player(browser, display);
  await player.arrives();
  await player.runs('Simp City: New Game');
  for (const [built, square] of SQUARES.entries()) {
    await player.sees(new RegExp(`Turn ${built + 1} of 16`));
    await player.hasKeyboard();
    if (built === 10) await player.stillness().then(() => photograph('game'));
    display.type(`1${square}`);
    display.press('Return');
  }
  const [, score] = await player.sees(/final score of (\d+)/);
  const city = await player.city();
  assert.equal(city.length, SQUARES.length, 'The finished city is not on show.');

  await player.sees(/Share/);
  display.press('c');
  await player.sees(/Sign your result/);
  await player.hasKeyboard('dialog *');
  display.type(NAME);
  display.press('Return');
  const [answer] = await player.sees(/Copied\.|did not allow copying/);
  // The first signed text comes with the host's answer, when the key press is over.
  if (browser.copiesOnlyInKeyPress && answer.includes('not')) {
    console.log('  The first Share was refused after the name was typed, so C is pressed again.');
    display.press('c');
  }
  await player.sees(/Copied\./);
  const shared = new RegExp(`^Simp City for VS Code\n.*Score ${score}\\b.*\nBeat ‹${NAME}› · SC\\S+$`, 's');
  await waitFor('the result on the clipboard', () => assert.match(display.clipboard(), shared));
  await player.stillness().then(() => photograph('ending'));

  await waitFor('the name to be stored', () => assert.match(storedIn(dataDir), new RegExp(`"${NAME}"`)));
  await player.reloads();
  await player.sees(new RegExp(`City complete.*Score ${score}\\b`));
  assert.deepEqual(await player.city(), city, 'The reload changed the city.');
  await player.runs('Simp City: High Scores');
  await player.sees(new RegExp(`${NAME} scored ${score}\\b`));
  return Number(score);
}
