// The four rules for keys, through slips, changes of mind and other layouts.
import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { position, positionIs, pressOnLayout, squaresWith, takeSeat } from '../support/moves';
import {
  battleship,
  builds,
  firstBuilds,
  four,
  friendsAtWar,
  NEW_CITY,
  PINNED_CITY,
  RANDOM_FLEET,
  SAVE,
  ships,
  TAKE_SEAT,
} from './harness/games';
import { usePage } from './harness/player';

const CTRL = 2;

describe('keys', () => {
  const player = usePage();
  const chosen = () => player.ui.locator('.offer[aria-pressed=true]');
  const field = () => player.ui.locator('.square-field input');
  const name = () => player.ui.getByRole('textbox', { name: 'Your name' });

  async function loads(turn: number) {
    await player.open('Load Saved Game', /Game loaded|unsaved moves/);
    await player.agreeIfAsked(`Game loaded: Simp City, turn ${turn}.`);
  }

  describe('that show on a button press it, at once and for good', () => {
    it('builds the offer chosen last, through comparisons and refusals', async () => {
      await player.given(PINNED_CITY);
      await player.type('12');
      await player.reads(chosen(), /Build a Beach \(BCH\)/);
      await player.cell('City', 'A3').click();
      await player.sees('Built a Beach at A3');
      await player.type('1a1\n2d4\na2\n');
      await player.sees('Built a Highway at A2');
      await player.type('d4\n2b3\n');
      await player.sees('Built a Beach at B3');
      await player.press('1', '2', 'ArrowRight', 'Enter');
      await player.sees('Built a Beach at C3');
    });

    it('keeps the offer through a stray letter that is rubbed out', async () => {
      await player.given(PINNED_CITY);
      await player.press('1', '2', 's', 'Backspace', 'a', '1', 'Enter');
      await player.sees('Built a Beach at A1');
    });

    it('builds nothing on 2b, and says to type the letter first', async () => {
      await player.given(PINNED_CITY);
      await player.type('2b\n');
      await player.sees(/Turn 1 of 16.*Type the letter first/);
      await player.reads(chosen(), /Build a Beach/);
    });

    it('takes a square row first where that is unambiguous', async () => {
      await player.given(PINNED_CITY);
      await player.page.evaluate(() => navigator.clipboard.writeText('2b'));
      await player.press('ControlOrMeta+v');
      await field().waitFor();
      await player.press('Enter');
      await player.sees('Built a Factory at B2');
      await player.given(battleship(), ...RANDOM_FLEET);
      await player.type('10a\n5e\n');
      await player.sees('You fired at E5');
      assert.deepEqual(await squaresWith(player, 'Enemy waters', /hit|miss/), ['E5', 'A10']);
    });

    it('keeps a save through a stray letter at any time after', async () => {
      await player.given(NEW_CITY, ...firstBuilds(2));
      await player.type('5a');
      await player.sees('Game saved');
      await player.type('\n5');
      await player.pause(5000);
      await player.type('b');
      await player.given(NEW_CITY);
      await loads(3);
    });

    it('never replaces the save of another game by a slip', async () => {
      await player.given(NEW_CITY, ...firstBuilds(2), SAVE, NEW_CITY);
      await player.type('5');
      await player.sees('Replace the saved game?');
      await player.takesALook();
      await player.type('a\n');
      await player.sees('Turn 1 of 16', { without: /Replace the saved|Game saved/ });
      await player.open('High Scores', 'No ranked games');
      await player.press('ControlOrMeta+s');
      await player.answer('Replace the saved game?', 'Escape');
      await loads(3);
    });

    it('takes T, ? and undo after 1 and after a refusal, and chooses a hint’s offer each time', async () => {
      await player.given(PINNED_CITY, ...builds('2a3 2a2 2b3 2c3'));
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

    it('edits a square with Backspace, and leaves it with Escape, an arrow or undo', async () => {
      await player.given(PINNED_CITY);
      await player.press('b', '3', 'Backspace', '2', 'Enter');
      await player.sees('Built a Factory at B2');
      for (const key of ['Escape', 'ArrowDown', 'ControlOrMeta+z']) {
        await player.type('2 b 3');
        assert.equal(await field().inputValue(), 'b3');
        await player.press(key);
        await player.sees('Turn 2 of 16', { without: 'Build where?' });
        await player.reads(chosen(), /Highway/);
      }
      await player.press('ControlOrMeta+z');
      await player.sees('Turn 1 of 16');
    });

    it('picks a ship up on its digit, puts it back on Escape, and clears the fleet on 7', async () => {
      const shipSquares = () => squaresWith(player, 'Your fleet', /^\w+, [A-Z]/);
      await player.given(battleship(), ...ships('A1 A2'));
      await player.type('9b\n');
      await player.sees('Placing the Destroyer');
      assert.deepEqual(await squaresWith(player, 'Your fleet', /^\w+, Cruiser/), ['B9', 'C9', 'D9']);
      await player.press('1');
      await player.sees('Placing the Aircraft carrier');
      await player.press('Escape');
      await player.sees('Placing the Destroyer');
      assert.equal((await shipSquares()).length, 12);
      await player.type('7b\n');
      await player.sees('Type the letter first');
      assert.deepEqual(await shipSquares(), []);
    });

    it('has no single-key shortcuts, and shows none, once the setting is off', async () => {
      player.host.settings.singleKeyShortcuts = false;
      await player.given(four());
      await player.press('4', 't', '0', 'ArrowLeft', 'Enter');
      await positionIs(player, /^3$/);
      await player.nextFrames();
      assert.deepEqual(await player.ui.locator('.key-cap:visible').allInnerTexts(), ['Esc']);
    });
  });

  describe('reach nothing but an open question or sheet', () => {
    const sent = () => player.channel.intents.map(({ type, text }) => text ?? type);

    async function clickAt(target, options = {}) {
      const { x, y, width, height } = await target.boundingBox();
      await player.page.mouse.click(x + width / 2, y + height / 2, options);
    }

    it('keeps the game on 0 and Enter at any pace, and ends it on 0 and Y', async () => {
      await player.given(NEW_CITY, ...firstBuilds(1));
      await player.type('0\n');
      await player.sees('Turn 2 of 16', { without: 'unsaved moves' });
      await player.press('0');
      await player.answer('Drop the unsaved moves?', 'Enter');
      await player.sees('Turn 2 of 16', { without: 'unsaved moves' });
      await player.press('0', 'ArrowLeft', 'Home', 'Enter');
      await player.sees('Turn 2 of 16', { without: 'unsaved moves' });
      await player.type('0y');
      await player.sees('Start new game', { without: 'Continue' });
    });

    it('builds nothing on t2 for f2, keeps the offer, and stays ranked', async () => {
      await player.given(NEW_CITY);
      const offer = await chosen().innerText();
      await player.type('t2');
      await player.answer('Make this a practice game?', 'Enter');
      await player.sees('Turn 1 of 16', { without: /practice/i });
      assert.equal(await chosen().innerText(), offer);
    });

    it('goes ahead by Tab and Enter on its button, and not by a double press that opened it', async () => {
      await player.given(NEW_CITY, ...firstBuilds(1));
      await player.button('Exit to main menu').focus();
      await player.press('Enter', 'Enter');
      await player.sees('Turn 2 of 16', { without: 'unsaved moves' });
      await player.button('Exit to main menu').dblclick();
      await player.sees('Drop the unsaved moves?');
      await player.press('Shift+Tab', 'Enter');
      await player.sees('Start new game', { without: 'Continue' });
    });

    it('closes either on a click outside, which builds nothing, and neither on a click inside', async () => {
      await player.given(NEW_CITY);
      for (const [key, title, clickCount] of [
        ['t', 'Make this a practice game?', 1],
        ['4', 'building by building', 1],
        ['4', 'building by building', 2],
      ] as const) {
        await player.press(key);
        await player.ui.getByRole('heading', { name: title }).click();
        await player.sees(title);
        await clickAt(player.cell('City', 'A4'), { clickCount });
        await player.sees('Turn 1 of 16', { without: title });
      }
      await clickAt(player.cell('City', 'A4'));
      await player.sees(/Built a \w+ at A4/);
    });

    it('takes no square or outer key at a sheet, and closes it on Enter or Escape', async () => {
      await player.given(PINNED_CITY);
      for (const key of ['Enter', 'Escape']) {
        await player.press('4', '2', 'b', '5', 'ArrowLeft', '0');
        await player.sees('building by building');
        await player.press(key);
        await player.sees('Turn 1 of 16', { without: 'building by building' });
      }
      await player.type('b2\n');
      await player.sees('Built a Factory at B2');
      assert.deepEqual(sent(), ['FAC b2']);
    });
  });

  describe('do nothing at first in a hand-over', () => {
    async function staysAtHandOver(seat: number) {
      await player.pause(2000);
      await player.sees(`I am Player ${seat}: show my fleet`);
      assert.equal(await player.grid('Your fleet').count(), 0);
    }

    async function aboutToBeReady() {
      await player.given(battleship({ opponent: 'friend' }), TAKE_SEAT, ...ships('A1 A2 A3 A4 A5'));
      await player.stopClock();
      await player.takesALook();
    }

    async function aboutToFire() {
      await player.given(...friendsAtWar());
      await player.stopClock();
      await takeSeat(player, 1);
    }

    it('stays through 8 and Enter, and shows that it waits', async () => {
      await aboutToBeReady();
      await player.press('8');
      await player.pause(700);
      assert.equal(await player.body.getAttribute('aria-busy'), 'true');
      await player.press('Enter');
      await staysAtHandOver(2);
      await takeSeat(player, 2);
    });

    it('stays through Enter twice on Ready, and refuses a typed square', async () => {
      await aboutToBeReady();
      await player.button('Ready').focus();
      await player.press('Enter', 'Enter');
      await staysAtHandOver(2);
      await player.type('j10\n');
      await player.sees('Hand the keyboard to the next player first');
      await staysAtHandOver(2);
    });

    it('stays through two clicks on Ready in a 330×600 pane', async () => {
      await aboutToBeReady();
      await player.resizePane(330, 600);
      await player.button('Ready').click();
      await player.pause(600);
      // Aimed, so that the case does not depend on one button lying where the other did.
      const { x, y, width, height } = await player.button('show my fleet').boundingBox();
      await player.page.mouse.click(x + width / 2, y + height / 2);
      await staysAtHandOver(2);
      await player.page.mouse.click(x + width / 2, y + height / 2);
      await player.sees('Player 2, place your fleet');
    });

    it('stays through a click on a square and Enter, and through Space twice', async () => {
      await aboutToFire();
      await player.cell('Enemy waters', 'C3').click();
      await player.pause(300);
      await player.press('Enter');
      await staysAtHandOver(2);
      await takeSeat(player, 2);
      await player.press('Space');
      await player.pause(120);
      await player.press('Space');
      await staysAtHandOver(1);
      await player.sees('Player 2 fired at A1');
    });

    it('fires no shot on Enter twice at “show my fleet”', async () => {
      await player.given(...friendsAtWar());
      await player.stopClock();
      await player.answer('I am Player 1: show my fleet');
      await player.pause(400);
      await player.press('Enter');
      await player.pause(2000);
      await player.sees('Player 1, turn 1', { without: 'fired at' });
      await player.type('10a\n');
      await player.sees('Player 1 fired at A10');
    });

    it('takes j10 and e5 at once after “show my fleet”', async () => {
      await player.given(...friendsAtWar());
      await player.stopClock();
      await player.answer('I am Player 1: show my fleet');
      for (const key of ['j', '1', '0', 'Enter']) {
        await player.pause(200);
        await player.press(key);
      }
      await player.sees('Player 1 fired at J10');
      await player.takesALook();
      await player.type('\ne5\n');
      await player.sees('Player 2 fired at E5');
    });

    it('keeps the battle when its wait cuts j10 down to 0 and Enter', async () => {
      await aboutToFire();
      await player.type('a1\nj1');
      await player.pause(900);
      await player.type('0\n');
      await staysAtHandOver(2);
    });

    it('ignores a second tap on the spot of “show my fleet”, but not a click on a square', async () => {
      await player.given(...friendsAtWar());
      await player.stopClock();
      await player.takesALook();
      const { x, y } = await player.button('show my fleet').boundingBox();
      await player.page.mouse.click(x + 20, y + 10);
      await player.sees('Player 1, turn 1');
      // Whatever now lies there would take it.
      await player.body.evaluate((body) => (body.onclick = () => (body.dataset.clicked = '')));
      await player.page.mouse.click(x + 24, y + 12);
      assert.equal(await player.body.getAttribute('data-clicked'), null);
      await player.cell('Enemy waters', 'C3').click();
      await player.sees('Player 1 fired at C3');
    });
  });

  describe('move a board’s one cursor, until a control has the focus', () => {
    const ghostSquare = () => player.ui.locator('[role=gridcell]:has(.ghost)').getAttribute('aria-label');

    it('builds at the cursor after a look at the score', async () => {
      await player.given(PINNED_CITY);
      await player.press('End', '4', 'Escape', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Enter');
      await player.sees('Built a Factory at A1', { without: 'Game saved' });
    });

    it('builds where the ghost is, after the arrows and then the mouse', async () => {
      await player.given(PINNED_CITY);
      await player.press('ArrowRight', 'ArrowDown', 'ArrowDown');
      assert.match(await ghostSquare(), /^B3,/);
      await player.cell('City', 'D2').hover();
      assert.match(await ghostSquare(), /^D2,/);
      await player.press('Enter');
      await player.sees('Built a Factory at D2');
    });

    it('gives a digit to the Columns list when it has the focus', async () => {
      const columns = player.ui.getByRole('combobox', { name: 'Columns' });
      await player.open('Start New Custom Game', '16 turns');
      await columns.focus();
      await player.press('7');
      await player.sees('28 turns');
      assert.equal(await columns.inputValue(), '7');
      assert.equal(await player.ui.getByRole('checkbox', { name: 'Monument' }).isChecked(), false);
    });

    it('drops a disc after the Level list is closed', async () => {
      const level = player.ui.getByRole('combobox', { name: 'Level' });
      const isOpen = (expected) =>
        eventually(async () => assert.equal(await level.evaluate((list) => list.matches(':open')), expected));
      await player.given(four({ opponent: 'easy' }));
      await player.press('m');
      await level.click();
      await isOpen(true);
      await player.press('Escape');
      await isOpen(false);
      await player.press('Escape', '4');
      await positionIs(player, /^4\d$/);
    });

    it('leaves the key after a chord’s leader to the editor, where Ctrl+M is one only in Cursor', async () => {
      const cursorsLeader = process.platform === 'darwin' ? 'Meta+r' : 'Control+m';
      await player.given(four());
      await player.press('ControlOrMeta+k', '1', cursorsLeader, '2');
      await player.ui.locator('html').evaluate((html) => (html.dataset.editor = 'cursor'));
      await player.press(cursorsLeader, '3', '4');
      await player.sees('Move 3');
      assert.equal(await position(player), '24');
    });
  });

  describe('with an input method on', () => {
    /** Presses a key that the input method takes, and lets it compose some text. */
    async function compose(key: string, code: string, text = '') {
      const session = await player.page.context().newCDPSession(player.page);
      await session.send('Input.dispatchKeyEvent', {
        type: 'rawKeyDown',
        key,
        code,
        windowsVirtualKeyCode: 229,
      });
      if (text) await session.send('Input.insertText', { text });
      await session.detach();
    }

    it('types a square by its keys, and none of the composed text', async () => {
      await player.given(PINNED_CITY);
      await player.press('2');
      await compose('Process', 'KeyB', 'ｂ');
      await compose('Process', 'Digit2', '２');
      assert.equal(await field().inputValue(), 'b2');
      await player.press('Enter');
      await player.sees('Built a Beach at B2');
    });

    it('composes a name, which the Enter that ends the composition does not send', async () => {
      await player.given(NEW_CITY, ...firstBuilds());
      await player.press('n');
      await compose('Process', 'KeyA');
      await compose('Process', 'Digit1', '愛');
      await compose('Enter', 'Enter');
      await player.settled();
      assert.equal(await name().inputValue(), '愛');
      await player.press('Enter');
      await player.open('High Scores', '愛');
    });
  });

  it('leave the second of a double C or N out of the name, but not a later one', async () => {
    await player.given(NEW_CITY, ...firstBuilds());
    await player.waitsForComputer();
    await player.stopClock();
    for (const key of ['c', 'n']) {
      await player.press(key);
      await player.pause(200);
      await player.type(`${key}Anna`);
      assert.equal(await name().inputValue(), 'Anna');
      await player.press('Escape', key);
      await player.pause(600);
      await player.press('ControlOrMeta+a', key);
      assert.equal(await name().inputValue(), key);
      await player.press('Backspace', 'Escape');
    }
  });

  describe('on other layouts', () => {
    it('plays on Russian and French layouts, and takes pasted squares', async () => {
      await player.given(PINNED_CITY);
      await pressOnLayout(player, ['é', 'Digit2'], ['и', 'KeyB'], ['é', 'Digit2']);
      await player.press('Enter');
      await player.sees('Built a Beach at B2');
      await player.press('1');
      await player.page.evaluate(() => navigator.clipboard.writeText('\u04301'));
      await player.press('ControlOrMeta+v');
      await eventually(async () => assert.equal(await field().inputValue(), '\u04301'));
      await player.press('Enter');
      await player.sees('has a letter from another alphabet');
      await player.page.evaluate(() => navigator.clipboard.writeText('b3\u200B'));
      await player.press('ControlOrMeta+v');
      await player.ui.getByRole('textbox', { name: 'Build where?' }).waitFor();
      await player.press('Enter');
      await player.sees('Built a Factory at B3');
      await pressOnLayout(player, ['е', 'KeyT']);
      await player.sees('Expected final score');
    });

    it('keeps a high score’s ending for its keys, and a name for the player’s layout', async () => {
      await player.given(NEW_CITY, ...firstBuilds());
      await player.press('r');
      await player.sees('Find the better move');
      await player.press('Escape', 'n');
      await pressOnLayout(player, ['é', 'Digit2'], ['е', 'KeyT']);
      await eventually(async () => assert.equal(await name().inputValue(), 'éе'));
      if (process.platform !== 'darwin') await pressOnLayout(player, ['я', 'KeyZ', CTRL]);
      else await player.press('Meta+z');
      await eventually(async () => assert.notEqual(await name().inputValue(), 'éе'));
      await player.press('Escape', '1');
      await player.sees('Turn 1 of 16');
      await player.open('High Scores', 'No name');
    });
  });
});
