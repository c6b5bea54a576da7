// What passes between the page and the window around it: chords, settings, themes, and a look at another tab.
import assert from 'node:assert/strict';
import { chooseTheme, THEMES } from '../../tools/vscode/workbench';
import themes from '../fixtures/themes.json';
import { eventually } from '../support/eventually';
import { buildOn, position, positionIs, setUp } from '../support/moves';
import { useEditor } from './player';

describe('chords and themes', () => {
  const player = useEditor({
    companions: ['side-view'],
    // A chord as Cursor has them.
    keybindings: [
      {
        key: `${process.platform === 'darwin' ? 'cmd+r' : 'ctrl+m'} 4`,
        command: 'workbench.action.pinEditor',
      },
    ],
  });

  async function loads(turn) {
    await player.open('Load Saved Game', /Game loaded|unsaved moves/);
    await player.agreeIfAsked(`Game loaded: Simp City, turn ${turn}.`);
  }

  async function savedAtTurnTwo() {
    await player.newCity();
    await buildOn(player, ['A1']);
    await player.sees('Turn 2 of 16');
    await player.save();
  }

  it('saves after the moves typed ahead, and before those typed next', async () => {
    await savedAtTurnTwo();
    await player.type('1b1\n1c1\n');
    await player.press('ControlOrMeta+s');
    await player.type('1d1\n');
    await player.sees('Turn 5 of 16');
    await loads(4);
  });

  it('leaves Ctrl+S and Ctrl+Z to another extension’s webview that has the focus', async () => {
    await savedAtTurnTwo();
    await buildOn(player, ['B1', 'C1']);
    await player.sees('Turn 4 of 16');
    await player.run('Side view: Focus on Notes View');
    const notes = () =>
      player.page
        .frames()
        .find(
          (frame) => frame.url().includes('extensionId=tests.side-view') && frame.childFrames().length > 0,
        );
    await eventually(() => notes().childFrames()[0].getByRole('textbox').click({ timeout: 1000 }));
    await player.type('hello');
    await player.press('ControlOrMeta+z', 'ControlOrMeta+s');
    await player.run('View: Close Primary Side Bar');
    await eventually(async () =>
      assert.equal(await player.page.locator('iframe.webview:visible').count(), 1),
    );
    await player.open('Continue Game', 'Turn 4 of 16');
    await player.sees('Turn 4 of 16', { without: 'practice game?' });
    await loads(2);
  });

  it('undoes in the game alone, and in a text editor leaves the game alone', async () => {
    await player.newCity();
    await buildOn(player, ['A1', 'A2']);
    await player.sees('Turn 3 of 16');
    await player.opensTextEditor();
    await player.type('hello');
    await player.open('Continue Game', 'Turn 3 of 16');
    await player.press('ControlOrMeta+z');
    await player.agreeIfAsked('Turn 2 of 16');
    await player.press('ControlOrMeta+Shift+z');
    await player.sees('Turn 3 of 16');
    await player.page.getByRole('tab', { name: /hello/ }).click();
    await player.code.click();
    await player.press('ControlOrMeta+z');
    await player.reads(player.code, /^\s*$/);
    await player.reads(player.statusBar, /Turn 3\/16/);
  });

  it('lets VS Code have the key after Ctrl+K, and in Cursor after its chord leader', async () => {
    const pinned = player.page.locator('.tab.sticky');
    await setUp(player, 'Connect Four', 'A friend', 'Green', 'Player 2');
    await player.reads(player.statusBar, /Yellow to move · Move 1/);
    const page = player.ui.locator('html');
    assert.match(await page.getAttribute('data-editor'), /code/);
    await page.evaluate((html) => (html.dataset.editor = 'cursor'));
    for (const pin of [
      ['ControlOrMeta+k', 'Shift+Enter'],
      [process.platform === 'darwin' ? 'Meta+r' : 'Control+m', '4'],
    ]) {
      await player.press(...pin);
      await pinned.waitFor();
      await player.press('ControlOrMeta+k', 'Shift+Enter');
      await pinned.waitFor({ state: 'detached' });
    }
    await player.press('7');
    await positionIs(player, /7$/);
    assert.equal(await position(player), '7');
    await player.press('ControlOrMeta+k', 'w');
    await player.tabs.waitFor({ state: 'detached' });
  });

  it('follows the setting for single-key shortcuts', async () => {
    const caps = () => player.ui.locator('.key-cap:visible').allInnerTexts();
    await player.newCity();
    await player.set({ 'simpCity.singleKeyShortcuts': false });
    await eventually(async () => assert.deepEqual(await caps(), ['Esc']));
    await player.set({});
    await eventually(async () => assert.ok((await caps()).includes('5')));
  });

  it('keeps a set-up page’s choices through a look at another tab', async () => {
    const tabletop = player.ui.getByRole('radio', { name: 'Tabletop' });
    await player.open('Play Battleship', 'Start game');
    await tabletop.click();
    await eventually(async () => assert.ok(await tabletop.isChecked()));
    await player.opensTextEditor();
    await player.tabs.click();
    await eventually(async () => assert.ok(await tabletop.isChecked()));
  });

  it('follows a change to each kind of theme, which the page tests have a copy of', async () => {
    await player.newCity();
    for (const [kind, name] of Object.entries(THEMES)) {
      await chooseTheme(player.page, name);
      await player.hasKeyboard();
      await player.ui.locator(`body[data-vscode-theme-kind=vscode-${kind}]`).waitFor();
      const classes = (await player.body.getAttribute('class')).split(' ');
      for (const each of themes[kind].classes.split(' ')) assert.ok(classes.includes(each), each);
      await player.isAccessible();
    }
  });
});
