// A slip of the keys never costs the saved game.
import assert from 'node:assert/strict';
import { TestWindow } from '../../support/window';

describe('replacing a save', () => {
  let window;
  const savedTurn = async () => {
    await window.insist('load');
    return window.screen.view.turn;
  };

  beforeEach(async () => {
    window = new TestWindow();
    await window.start();
    await window.build(4);
    await window.send('save');
    await window.start();
    await window.build(1);
  });

  it('is taken back by unsave', async () => {
    await window.send('save');
    await window.send('unsave');
    assert.equal(await savedTurn(), 5);
  });

  it('stands once another move has been made', async () => {
    await window.send('save');
    await window.build(1);
    await window.send('unsave');
    assert.equal(await savedTurn(), 2);
  });

  for (const [choice, turn] of [
    [null, 5],
    [0, 2],
  ]) {
    it(`is asked about away from the table, and then ${choice === null ? 'cancelled' : 'done'}`, async () => {
      await window.send({ type: 'go', to: { name: 'menu' } });
      await window.send('save');
      assert.equal(window.snapshot.question.title, 'Replace the saved game?');
      await window.answer(choice);
      assert.equal(await savedTurn(), turn);
    });
  }
});
