// The game in the side bar, in both hosts, and the command that shows and hides it.
import assert from 'node:assert/strict';
import { EXTENSION_ID } from '../../tools/paths';
import { eventually } from '../support/eventually';
import { cityOnShow, playCode } from './moves';
import { usePlayer } from './player';

const HOSTS = { node: {}, web: { settings: { 'remote.extensionKind': { [EXTENSION_ID]: ['web'] } } } };

for (const [host, options] of Object.entries(HOSTS)) {
  describe(`the side bar, in the ${host} host`, () => {
    const player = usePlayer(options);
    const icon = () => player.page.locator('.activitybar').getByRole('tab', { name: 'Simp City' });
    const editorTabs = () => player.page.locator('.part.editor').getByRole('tab', { name: /^Simp City/ });
    const code = () => player.page.locator('.editor-instance .view-lines');
    const isPutAway = () => player.page.locator('iframe.webview:visible').waitFor({ state: 'detached' });

    /** Leaves the cursor in the middle of a word, shows and hides the game, and goes on typing. */
    async function interruptTyping(expected) {
      await player.run('File: New Untitled Text File');
      await code().click();
      await player.type('ad');
      await player.press('ArrowLeft');
      await player.open('Show or Hide Game', expected);
      await player.run('Simp City: Show or Hide Game');
      await isPutAway();
      await player.page.locator('.editor-instance .monaco-editor.focused').waitFor();
      await player.type('bc');
      await player.reads(code(), /^abcd$/);
    }

    it('has nothing there by default, and shows and hides its tab', async () => {
      await playCode(player);
      await player.type('2a2\n');
      await player.sees('Turn 2 of 16');
      assert.equal(await icon().count(), 0);
      await interruptTyping('Turn 2 of 16');
    });

    it('moves there with its game and the offer chosen, and plays by keys, chords and hints', async () => {
      await player.open('Show or Hide Game', 'Turn 2 of 16');
      await player.press('2', 'Escape');
      await player.reads(player.ui.locator('.is-chosen'), /Highway/);
      await player.run('Simp City: Show or Hide Game');
      await isPutAway();
      await player.open('Show or Hide Game', 'Turn 2 of 16');
      await player.reads(player.ui.locator('.is-chosen'), /Highway/);
      const before = await cityOnShow(player);
      await player.run('Simp City: Move Game to Side Bar');
      await icon().waitFor();
      await editorTabs().waitFor({ state: 'detached' });
      await eventually(async () => assert.deepEqual(await cityOnShow(player), before));
      await player.hasKeyboard();
      await player.type('a3\n');
      await player.sees('Built a Highway at A3');
      await player.press('ControlOrMeta+z');
      await player.sees('Turn 2 of 16');
      await player.press('ControlOrMeta+s');
      await player.sees('Game saved');
      await player.press('t');
      await player.sees('Expected final score');
      await player.isAccessible();
      if (host === 'node') await player.shot('side-bar', 'side-bar');
      await player.reads(code(), /^abcd$/);
    });

    it('comes back there after a reload, and is shown and hidden there', async () => {
      await player.reload();
      await player.sees('Turn 2 of 16');
      await interruptTyping('Turn 2 of 16');
    });

    it('moves back to a tab with its screen', async () => {
      await player.open('Show or Hide Game', 'Turn 2 of 16');
      await player.press('?');
      await player.sees('How to play Simp City');
      await player.run('Simp City: Move Game to Editor');
      await editorTabs().waitFor();
      await icon().waitFor({ state: 'detached' });
      await player.sees('How to play Simp City');
      await player.hasKeyboard();
      await player.press('Escape');
      await player.sees('Turn 2 of 16');
    });
  });
}
