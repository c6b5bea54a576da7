// Slips, changes of mind, chords and other layouts, in the packaged extension.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { eventually } from '../support/eventually';
import { buildOn, finishCity, playCode, position, positionIs, setUp } from './moves';
import { usePlayer } from './player';

const CTRL = 2;

describe('keys that do what the player meant', () => {
  const player = usePlayer({ companions: ['side-view'] });
  const chosen = () => player.ui.locator('.offer[aria-pressed=true]');
  const shipSquares = async () =>
    (await player.labels('Your fleet'))
      .filter((label) => /^\w+, [A-Z]/.test(label))
      .map((label) => label.split(',', 2).join());
  const loads = async (turn) => {
    await player.run('Simp City: Load Saved Game');
    await player.agreeIfAsked(`Game loaded: Simp City, turn ${turn}.`);
  };

  /** Presses a key of another layout: what it types, and where it is. */
  async function pressOnLayout(...keys) {
    const session = await player.page.context().newCDPSession(player.page);
    for (const [key, code, modifiers = 0] of keys) {
      const event = { key, code, modifiers, windowsVirtualKeyCode: code.at(-1).charCodeAt(0) };
      await session.send('Input.dispatchKeyEvent', { ...event, type: 'keyDown', text: modifiers ? '' : key });
      await session.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' });
    }
    await session.detach();
  }

  it('builds the offer chosen last, through comparisons and refusals', async () => {
    await playCode(player);
    await player.type('12');
    await player.reads(chosen(), /Build a Beach \(BCH\)/);
    await player.cell('City', 'A3').click();
    await player.sees('Built a Beach at A3');
    await player.type('1a1\n2d4\na2\n');
    await player.sees('Built a Highway at A2');
    await player.type('d4\n23b\n');
    await player.sees('Built a Beach at B3');
    await player.press('1', '2', 'ArrowRight', 'Enter');
    await player.sees('Built a Beach at C3');
  });

  it('takes T, ? and undo after 1 and after a refusal, and chooses a hint’s offer each time', async () => {
    await player.type('1?');
    await player.sees('How to play');
    await player.press('Escape');
    await player.type('a2\nt');
    await player.sees('Expected final score');
    const advised = await chosen().innerText();
    await player.press(advised.includes('Shop') ? '2' : '1');
    await eventually(async () => assert.notEqual(await chosen().innerText(), advised));
    await player.press('t');
    await eventually(async () => assert.equal(await chosen().innerText(), advised));
    await player.press('1', 'ControlOrMeta+z');
    await player.sees('Turn 4 of 16');
    await player.press(process.platform === 'darwin' ? 'Meta+Shift+z' : 'Control+y');
    await player.sees('Turn 5 of 16');
  });

  it('saves after the moves typed ahead, and never replaces a save by a slip', async () => {
    await player.newCity();
    await player.type('1a1\n1b1\n');
    await player.press('ControlOrMeta+s');
    await player.type('1c1\n');
    await player.sees('Turn 4 of 16');
    await player.newCity();
    await player.type('5a\n');
    await player.sees('“5A” is off the board');
    await player.open('High Scores', 'Rules');
    await player.press('ControlOrMeta+s');
    await player.answer('Replace the saved game?', 'Escape');
    await loads(3);
  });

  it('leaves Ctrl+S and Ctrl+Z to another extension’s webview that has the focus', async () => {
    await buildOn(player, ['D1', 'C1']);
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
    await player.open('Continue Game', 'Turn 4 of 16');
    await loads(3);
  });

  it('plays on Russian and French layouts, and takes pasted squares', async () => {
    await playCode(player);
    await pressOnLayout(['é', 'Digit2'], ['и', 'KeyB'], ['é', 'Digit2']);
    await player.press('Enter');
    await player.sees('Built a Beach at B2');
    await player.press('1');
    await player.page.keyboard.insertText('\u04301');
    await player.press('Enter');
    await player.sees('has a letter from another alphabet');
    await player.page.evaluate(() => navigator.clipboard.writeText('b3\u200B'));
    await player.press('ControlOrMeta+v');
    await player.ui.getByRole('textbox', { name: 'Build where?' }).waitFor();
    await player.press('Enter');
    await player.sees('Built a Factory at B3');
    await pressOnLayout(['е', 'KeyT']);
    await player.sees('Expected final score');
  });

  it('keeps a high score’s ending for its keys, and a name for the player’s layout', async () => {
    await player.newCity();
    await finishCity(player);
    await player.press('r');
    await player.sees('Find the better move');
    await player.press('Escape', 'n');
    await pressOnLayout(['é', 'Digit2'], ['е', 'KeyT']);
    const name = player.ui.getByRole('textbox', { name: 'Your name' });
    await eventually(async () => assert.equal(await name.inputValue(), 'éе'));
    if (process.platform !== 'darwin') await pressOnLayout(['я', 'KeyZ', CTRL]);
    else await player.press('Meta+z');
    await eventually(async () => assert.notEqual(await name.inputValue(), 'éе'));
    await player.press('Escape', '1');
    await player.sees('Turn 1 of 16');
    await player.open('High Scores', 'No name');
  });

  it('keeps a fleet through a square typed row first, and puts a ship back on Escape', async () => {
    await setUp(player, 'Battleship', 'A friend');
    await player.answer('show my fleet');
    await player.type('a1\na2\n');
    await eventually(async () => assert.equal((await shipSquares()).length, 9));
    await player.type('7b\n');
    await eventually(async () =>
      assert.deepEqual((await shipSquares()).slice(9), ['B7, Cruiser', 'C7, Cruiser', 'D7, Cruiser']),
    );
    await player.press('1');
    await player.sees('Placing the Aircraft carrier');
    await player.press('Escape');
    await player.sees('Placing the Destroyer');
    assert.equal((await shipSquares()).length, 12);
  });

  it('keeps the hand-over through double presses and typed squares', async () => {
    const staysAtHandOver = async (owner) => {
      await player.type('j10\n');
      await player.sees(new RegExp(`${owner}’s turn.*Hand the keyboard to the next player first`));
      assert.equal(await player.ui.getByRole('grid', { name: 'Your fleet' }).count(), 0);
    };
    await player.press('6');
    await player.sees('All ships are placed');
    await player.button('Ready').focus();
    await player.press('Enter', 'Enter');
    await staysAtHandOver('Player 2');
    await player.answer('show my fleet');
    await player.type('68');
    await player.answer('Player 1’s turn');
    await player.sees('Player 1, turn 1');
    await player.page.keyboard.type('  ', { delay: 120 });
    await staysAtHandOver('Player 2');
    await player.answer('show my fleet');
    await player.type('10a\n');
    await player.sees('Player 2 fired at A10');
  });

  it('drops a disc after the Level list is closed, and lets VS Code have the key after Ctrl+K', async () => {
    await setUp(player, 'Connect Four', 'Easy', /^You$/);
    await player.ui.getByRole('combobox', { name: 'Level' }).click();
    await player.ui.getByRole('option', { name: 'Hard' }).waitFor();
    await player.press('Escape', '4');
    await positionIs(player, /^4\d$/);
    const before = await position(player);
    await player.press('ControlOrMeta+k', 'Shift+Enter');
    await player.page.locator('.tab.sticky').waitFor();
    assert.equal(await position(player), before);
    await player.press('ControlOrMeta+k', 'Shift+Enter');
    await player.page.locator('.tab.sticky').waitFor({ state: 'detached' });
    await player.press('ControlOrMeta+k', 'w');
    await player.tabs.waitFor({ state: 'detached' });
  });

  it('has no single-key shortcuts, and shows none, once the setting is off', async () => {
    await player.set({ 'simpCity.singleKeyShortcuts': false });
    await setUp(player, 'Connect Four', 'A friend');
    await player.press('4', 't', '0', 'ArrowLeft', 'Enter');
    await positionIs(player, /^3$/);
    await pause(100);
    assert.deepEqual(await player.ui.locator('.key-cap:visible').allInnerTexts(), ['Esc']);
  });
});
