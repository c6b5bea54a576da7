import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chooseCommand } from '../../tools/vscode/workbench';
import { eventually } from '../support/eventually';
import { buildOn, cityOnShow, squaresOf } from './moves';
import { usePlayer } from './player';

const SQUARES = squaresOf(4, 4);

describe('never losing a game', () => {
  const player = usePlayer();
  let running;
  const showsRunningGame = () => eventually(async () => assert.deepEqual(await cityOnShow(player), running));

  async function paletteEntries() {
    await chooseCommand(player.page, 'Simp City: New Game');
    await player.page.locator('.quick-input-box input').fill('>Simp City:');
    await player.page.locator('.quick-input-list').getByText('Simp City: Daily City').waitFor();
    const entries = await player.page.locator('.quick-input-list .label-name').allInnerTexts();
    await player.press('Escape');
    return entries.join('\n');
  }

  it('says when nothing is saved, and offers to start or continue', async () => {
    assert.doesNotMatch(await paletteEntries(), /Save Game|Continue|Undo|Hint/);
    await player.open(
      'Load Saved Game',
      /No saved game.*Saves are kept per folder.*Start new Simp City game/,
    );
    await player.answer('No saved game');
    await buildOn(player, SQUARES.slice(0, 3));
    await player.sees('Turn 4 of 16');
    assert.match(await paletteEntries(), /Continue Game/);
    await player.open('Load Saved Game', 'Continue: Simp City, turn 4');
    await player.answer('No saved game');
    await player.ui.getByRole('dialog').waitFor({ state: 'hidden' });
    await player.open('Load Saved Game', 'No saved game');
    await player.answer('No saved game', 'Escape');
  });

  it('saves on Ctrl+S, and loads the same city and draws after a new game and a restart', async () => {
    await player.ui.getByRole('dialog').waitFor({ state: 'hidden' });
    await player.press('ControlOrMeta+s');
    await player.sees('Game saved');
    const saved = await cityOnShow(player);
    await buildOn(player, SQUARES.slice(3, 8));
    await player.sees('Turn 9 of 16');
    running = await cityOnShow(player);

    await player.newCity();
    await player.restart();
    await player.open('Load Saved Game', 'Game loaded: Simp City, turn 4. It is practice');
    assert.deepEqual(await cityOnShow(player), saved);
    await buildOn(player, SQUARES.slice(3, 8));
    await showsRunningGame();
  });

  it('restores the tab after a reload', async () => {
    await player.reload();
    await showsRunningGame();
    await player.reads(player.statusBar, /Turn 9\/16/);
  });

  it('shows the score with the tab hidden, and returns on a click', async () => {
    await player.run('File: New Untitled Text File');
    await player.page.locator('.editor-instance .monaco-editor').waitFor();
    await player.statusBar.hover();
    await player.reads(player.page.locator('.workbench-hover'), /BCH: .*HWY: .*Total \d+/s);
    await player.statusBar.click();
    await showsRunningGame();
    await player.hasKeyboard();
  });

  it('undoes in the game alone, and in a text editor leaves the game alone', async () => {
    await player.page.getByRole('tab', { name: /Untitled/ }).click();
    await player.page.locator('.editor-instance .view-lines').click();
    await player.type('hello');
    await player.statusBar.click();
    await player.hasKeyboard();
    await player.press('ControlOrMeta+z');
    await player.sees('Turn 8 of 16');
    await player.press('ControlOrMeta+Shift+z');
    await showsRunningGame();
    await player.page.getByRole('tab', { name: /hello/ }).click();
    await player.page.locator('.editor-instance .view-lines').click();
    await player.press('ControlOrMeta+z');
    await player.reads(player.page.locator('.editor-instance .view-lines'), /^\s*$/);
    await player.reads(player.statusBar, /Turn 9\/16/);
  });

  it('shows only its score behind another tab at startup, and then has just one tab', async () => {
    writeFileSync(join(player.folder, 'notes.txt'), 'Back to work');
    await player.run('Go to File...');
    await player.type(join(player.folder, 'notes.txt'));
    await player.page.locator('.quick-input-list').getByText('notes.txt').first().click();
    await player.page.getByText('Back to work').waitFor();
    await player.reload();
    await player.page.getByText('Back to work').waitFor();
    await player.reads(player.statusBar, /Turn 9\/16/);
    assert.match(await paletteEntries(), /Continue Game/);
    await player.open('Main Menu', 'Continue: Simp City, turn 9');
    await eventually(async () => assert.equal(await player.tabs.count(), 1));
    await player.press('Enter');
    await showsRunningGame();
  });

  it('keeps the score with the tab closed, until the setting hides it', async () => {
    await player.run('View: Close Editor');
    await player.tabs.waitFor({ state: 'detached' });
    await player.reload();
    await player.reads(player.statusBar, /Score \d+ · Turn 9\/16/);
    await player.set({ 'simpCity.showStatusBar': false });
    await player.statusBar.waitFor({ state: 'detached' });
    await player.set({});
    await player.statusBar.click();
    await showsRunningGame();
  });
});

describe('a window with no folder', () => {
  const player = usePlayer({ hasFolder: false });

  it('keeps its save, which a folder does not see', async () => {
    await player.newCity();
    await player.type('1c3\n5');
    await player.sees('Game saved');
    await player.press('0');
    await player.sees('Start new game');
    await player.restart();
    await player.open('Load Saved Game', 'Game loaded: Simp City, turn 2');
    await (await player.secondWindow()).open('Load Saved Game', 'No saved game');
  });
});
