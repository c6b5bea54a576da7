// The cases that both extension hosts must pass: each game with its worker, and the side bar.
import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { cityOnShow, finishCity, pastePosition, playCode, positionIs, setUp } from '../support/moves';
import type { EditorPlayer } from './player';

export function playsEveryGame(player: EditorPlayer, host: 'node' | 'web') {
  it('plays Simp City with a hint', async () => {
    await player.newCity();
    await player.press('t');
    await player.answer('Make this a practice game?');
    await player.sees('Expected final score');
    await finishCity(player);
  });

  it('plays Connect Four against Perfect, with a hint', async () => {
    await setUp(player, 'Connect Four', 'Perfect', /^Computer$/);
    await positionIs(player, /^4$/);
    await pastePosition(player, '44335');
    await player.press('t');
    await player.sees('is best. With perfect play it loses in 1 move');
    await player.press('Enter');
    await player.sees('The computer wins');
  });

  it('plays Battleship with a hint', async () => {
    await setUp(player, 'Battleship');
    await player.type('68t');
    await player.answer('Make this a practice game?');
    await player.sees('to hit');
    await player.press('Enter');
    await player.sees('The computer fired at');
    await player.reads(player.statusBar, /Ships afloat [45] – [45]/);
  });

  it('is in the host that it should be, and has logged no error', async () => {
    await player.open('Main Menu', 'Start new game');
    await player.run('Output: Show Output Channels...');
    await player.page.locator('.quick-input-box input').fill('Simp City');
    await player.page
      .locator('.quick-input-list')
      .getByText(/^Simp City/)
      .first()
      .click();
    const log = player.page.locator('.output-view .view-lines');
    await player.reads(log, new RegExp(`Running\\sin\\sthe\\s${host}\\sextension\\shost`));
    assert.doesNotMatch(await log.innerText(), /\[error\]/);
    await player.press('ControlOrMeta+j');
    await log.waitFor({ state: 'hidden' });
  });
}

export function playsInSideBar(player: EditorPlayer, host: 'node' | 'web') {
  const icon = () => player.page.locator('.activitybar').getByRole('tab', { name: 'Simp City' });

  async function putAway() {
    await player.run('Simp City: Show or Hide Game');
    await player.page.locator('iframe.webview:visible').waitFor({ state: 'detached' });
  }

  /** Leaves the cursor in the middle of a word, shows and hides the game, and goes on typing. */
  async function interruptTyping() {
    await player.opensTextEditor();
    await player.type('ad');
    await player.press('ArrowLeft');
    await player.open('Show or Hide Game', 'Turn 2 of 16');
    await putAway();
    await player.page.locator('.editor-instance .monaco-editor.focused').waitFor();
    await player.type('bc');
    await player.reads(player.code, /^abcd$/);
  }

  it('is put away from a tab that a command opened, and leaves the cursor in the code', async () => {
    await player.opensTextEditor();
    await player.newCity();
    await putAway();
    await player.page.locator('.editor-instance .monaco-editor.focused').waitFor();
  });

  it('moves there with its game and the offer chosen, plays there, comes back after a reload, and moves back', async () => {
    await playCode(player);
    await player.type('2a2\n');
    await player.press('2', 'Escape');
    await player.sees('Turn 2 of 16');
    await player.reads(player.ui.locator('.offer.is-chosen'), /Highway/);
    assert.equal(await icon().count(), 0);
    await interruptTyping();
    await player.open('Show or Hide Game', 'Turn 2 of 16');
    await player.reads(player.ui.locator('.offer.is-chosen'), /Highway/);

    const before = await cityOnShow(player);
    await player.run('Simp City: Move Game to Side Bar');
    await icon().waitFor();
    await player.tabs.waitFor({ state: 'detached' });
    await eventually(async () => assert.deepEqual(await cityOnShow(player), before));
    await player.hasKeyboard();
    await player.type('a3\n');
    await player.sees('Built a Highway at A3');
    await player.press('ControlOrMeta+z');
    await player.sees('Turn 2 of 16');
    await player.save();
    await player.press('t');
    await player.sees('Expected final score');
    await player.isAccessible();
    if (host === 'node') await player.shot('side-bar', 'side-bar');
    await player.reads(player.code, /^abcd$/);

    await player.code.click();
    await player.open('Show or Hide Game', 'Turn 2 of 16');
    await player.type('1b2');
    await player.sees('Build where?');
    await player.press('Escape');
    await player.reads(player.code, /^abcd$/);

    await player.hasStored(/"undone":\["HWY A3"\]/);
    await player.reload();
    await player.sees('Turn 2 of 16');
    await interruptTyping();

    await player.open('Show or Hide Game', 'Turn 2 of 16');
    await player.press('?');
    await player.sees('How to play Simp City');
    await player.run('Simp City: Move Game to Editor');
    await player.tabs.waitFor();
    await icon().waitFor({ state: 'detached' });
    await player.sees('How to play Simp City');
    await player.hasKeyboard();
    await player.press('Escape');
    await player.sees('Turn 2 of 16');
  });
}
