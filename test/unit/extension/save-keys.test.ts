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

  it('is asked about if the save is of another game', async () => {
    await window.send('save');
    assert.equal(window.snapshot.question.title, 'Replace the saved game?');
    await window.answer(null);
    assert.equal(await savedTurn(), 5);
  });

  it('needs no question once the save is of this game', async () => {
    await window.insist('save');
    await window.build(1);
    await window.send('save');
    assert.deepEqual([window.snapshot.question, await savedTurn()], [null, 3]);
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
