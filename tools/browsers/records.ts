// Export Records and Import Records, through the browser's own download and file chooser.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { waitFor, type Browser } from './browser';
import type { Display } from './display';
import { Player } from './player';

/** Exports the one finished game. Where a file can be chosen, clears it and imports it again. */
export async function moveRecords(browser: Browser, display: Display): Promise<void> {
  const player = new Player(browser, display);
  await player.runs('Simp City: Export Records');
  await player.sees(/Records exported/);
  const file = await waitFor('the download', () => {
    const name = readdirSync(display.home, { recursive: true, encoding: 'utf8' }).find((each) =>
      /simp-city-records-[\d-]+\.jsonl$/.test(each),
    );
    assert.ok(name, 'There is no such file.');
    assert.match(readFileSync(join(display.home, name), 'utf8'), /simp-city[^]*\n$/);
    return join(display.home, name);
  });

  const { fileChooser } = browser;
  if (!fileChooser) return console.log('  Import is not tried, as this driver shows no file chooser.');

  await player.runs('Simp City: Clear Records');
  await player.sees(/Clear all records\?/);
  await player.hasKeyboard('dialog *');
  display.press('y');
  await player.sees(/Records cleared/);

  await player.runs('Simp City: Import Records');
  await player.sees(/Choose file/);
  await player.hasKeyboard('dialog *');
  display.press('Return');
  await waitFor('the file chooser', () => display.focus(fileChooser));
  // Opens the box for a path, which would lose a letter if typing opened it.
  display.press('ctrl+l');
  display.type(file);
  display.press('Return');
  await player.arrives();
  await player.sees(/Records imported: 1 new game/);
}
