// The first minute in a real VS Code, and a game that is never lost: the palette, the status bar and restoring.
import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dailyIsland } from '../../src/engine/simp-city/daily';
import { chooseCommand } from '../../tools/vscode/workbench';
import { eventually } from '../support/eventually';
import { buildOn, cityOnShow, finishCity, squaresOf } from '../support/moves';
import { TODAY } from '../support/player';
import { useEditor } from './player';
import { backupIn, storageFolder } from './stored';

const SQUARES = squaresOf(4, 4);

describe('a game in a real VS Code', () => {
  const player = useEditor();
  const shows = (city) => eventually(async () => assert.deepEqual(await cityOnShow(player), city));

  async function paletteEntries() {
    await chooseCommand(player.page, 'Simp City: New Game');
    await player.page.locator('.quick-input-box input').fill('>Simp City:');
    await player.page.locator('.quick-input-list').getByText('Simp City: Daily City').waitFor();
    const entries = await player.page.locator('.quick-input-list .label-name').allInnerTexts();
    await player.press('Escape');
    return entries.join('\n');
  }

  async function cityAtTurn(turn: number) {
    await player.newCity();
    await buildOn(player, SQUARES.slice(0, turn - 1));
    await player.sees(`Turn ${turn} of 16`);
    return cityOnShow(player);
  }

  it('starts from the palette, and takes typed play with no click', async () => {
    await player.findsEmptyFolder();
    assert.doesNotMatch(await paletteEntries(), /Save Game|Continue|Undo|Hint/);
    assert.equal(await player.statusBar.count(), 0);
    await chooseCommand(player.page, 'Simp City: New Game');
    assert.equal(await player.page.locator('.quick-input-list .focused').getAttribute('data-index'), '0');
    await player.press('Enter');
    await player.sees('Turn 1 of 16');
    await player.hasKeyboard();
    const [, name] = /Build a (\w+) \([A-Z]{3}\)/.exec(await player.text());
    await player.press('1', 'b', '2', 'Enter', '5');
    await player.sees('Game saved');
    const labels = await player.labels('City');
    assert.match(labels[5], new RegExp(`^B2, ${name}, \\d points?\\.`));
    assert.match(labels[9], /^B3, empty/);
    await player.reads(player.statusBar, /Score \d+ · Turn 2\/16/);
    await eventually(async () => assert.match(await paletteEntries(), /Continue Game/));
  });

  it('clears the status bar on 0, and closes the tab on 0 in the main menu', async () => {
    await player.newCity();
    await player.reads(player.statusBar, /Turn 1\/16/);
    await player.press('0');
    await player.statusBar.waitFor({ state: 'detached' });
    await player.press('0');
    await player.tabs.waitFor({ state: 'detached' });
  });

  it('saves on Ctrl+S, and loads the same city and draws after a new game and a restart', async () => {
    const saved = await cityAtTurn(4);
    await player.save();
    await buildOn(player, SQUARES.slice(3, 8));
    await player.sees('Turn 9 of 16');
    const later = await cityOnShow(player);
    await cityAtTurn(2);
    await player.hasStored(1);
    await player.run('View: Close Editor');
    await player.tabs.waitFor({ state: 'detached' });
    await player.restart();
    await player.reads(player.statusBar, /Score \d+ · Turn 2\/16/);
    await player.open('Load Saved Game', 'Drop the unsaved moves?');
    await player.agreeIfAsked('Game loaded: Simp City, turn 4. This game is practice');
    assert.deepEqual(await cityOnShow(player), saved);
    await buildOn(player, SQUARES.slice(3, 8));
    await shows(later);
  });

  it('shows the score with the tab hidden or closed, until the setting hides it, and returns on a click', async () => {
    const city = await cityAtTurn(3);
    await player.opensTextEditor();
    await player.statusBar.hover();
    await player.reads(player.page.locator('.workbench-hover'), /BCH: .*HWY: .*Total \d+/s);
    await player.statusBar.click();
    await shows(city);
    await player.hasKeyboard();
    await player.run('View: Close Editor');
    await player.tabs.waitFor({ state: 'detached' });
    await player.set({ 'simpCity.showStatusBar': false });
    await player.statusBar.waitFor({ state: 'detached' });
    await player.set({});
    await player.statusBar.click();
    await shows(city);
  });

  it('shows only its score behind another tab at startup, and then has just one tab', async () => {
    const city = await cityAtTurn(5);
    await player.hasStored(4);
    writeFileSync(join(player.folder, 'notes.txt'), 'Back to work');
    await player.run('Go to File...');
    await player.page.locator('.quick-input-box input').fill(join(player.folder, 'notes.txt'));
    await player.page.locator('.quick-input-list').getByText('notes.txt').first().click();
    await player.page.getByText('Back to work').waitFor();
    await player.reload();
    await player.page.getByText('Back to work').waitFor();
    await player.reads(player.statusBar, /Turn 5\/16/);
    assert.match(await paletteEntries(), /Continue Game/);
    await player.open('Main Menu', 'Continue: Simp City, turn 5');
    await eventually(async () => assert.equal(await player.tabs.count(), 1));
    await player.press('Enter');
    await shows(city);
  });

  it('has the Daily Island wait in the status bar, until its first move', async () => {
    const reminder = player.page.locator('.statusbar-item[id$="simpCity.reminder"]');
    await player.newCity();
    await player.set({ 'simpCity.showDailyReminder': true });
    await reminder.click();
    await player.sees(`${dailyIsland(TODAY).name} · Turn 1 of`);
    await player.grid('City').locator('[aria-label*="here adds"]').first().click();
    await player.sees('Turn 2 of');
    await reminder.waitFor({ state: 'hidden' });
    await player.set({});
  });

  it('still reviews a finished daily from History after its files are deleted, as an uninstall does', async () => {
    await player.open('Daily City', 'Turn 1 of 16');
    const score = await finishCity(player);
    const folder = await eventually(() => storageFolder(player.editor.dataDir));
    await eventually(async () => assert.ok(backupIn(await player.stored()).includes('"kind":"result"')));
    await player.restart(player.folder, () => rmSync(folder, { recursive: true, maxRetries: 5 }));
    await player.open('History', `Score ${score}`);
    await player.press('1');
    await player.sees('City complete');
    await player.press('r');
    await player.ui.getByRole('heading', { name: /Review/ }).waitFor();
  });

  it('keeps the save of a window with no folder, apart from a folder’s', async () => {
    await cityAtTurn(3);
    await player.save();
    await player.inAnotherWindow(undefined, async (other) => {
      await other.newCity();
      await other.type('1c3\n5');
      await other.sees('Game saved');
      await other.hasStored(1);
      await other.press('0');
      await other.sees('Start new game');
      await other.restart();
      await other.open('Load Saved Game', 'Game loaded: Simp City, turn 2');
    });
    await player.open('Load Saved Game', 'Game loaded: Simp City, turn 3');
  });
});
