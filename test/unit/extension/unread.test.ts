// Unread is not absent: nothing runs, and nothing is shown as missing, until storage has answered.
import assert from 'node:assert/strict';
import { HOSTED_GAMES } from '../../../src/extension/games';
import { TestWindow } from '../../support/window';

const WAITING = { slow: /^Reading your games/, refused: /cannot be read just now.*\(EBUSY\)$/ };

for (const [how, message] of Object.entries(WAITING)) {
  describe(`while reads are ${how}`, () => {
    let first, window;
    /** All that the page was sent before the last snapshot. */
    const meanwhile = () => window.messages.slice(0, -1).map(({ snapshot }) => snapshot);
    beforeEach(async () => {
      first = new TestWindow();
      await first.start();
      await first.build();
      await first.send('daily');
      await first.build(8);
      window = new TestWindow({ machine: first.machine });
    });

    it('a new window waits for the daily, and then goes on with it, still ranked', async () => {
      window.machine.blockReads(how, 30_000);
      await window.send('daily');
      assert.deepEqual([window.screen.view.turn, window.screen.practice], [9, null]);
      assert.deepEqual([...new Set(meanwhile().map(({ screen }) => screen.name))], ['waiting']);
      assert.match(meanwhile().at(-1).notices[0].text, message);
    });

    it('High scores is never shown empty', async () => {
      window.machine.blockReads(how, 5000);
      await window.go('scores');
      assert.equal(window.screen.highScores.length, 1);
      assert.deepEqual([...new Set(meanwhile().map(({ screen }) => screen.name))], ['waiting']);
    });

    it('a move waits, and is not written over another window’s', async () => {
      await window.send('daily');
      await first.build(3);
      window.machine.blockReads(how, 5000);
      await window.build(1);
      assert.match(meanwhile().at(-1).notices[0].text, message);
      assert.deepEqual([window.screen.view, window.snapshot.notices.length], [first.screen.view, 1]);
    });
  });
}

describe('a screen that cannot be drawn', () => {
  it('is reported, and its intent is answered with the menu', async () => {
    const screen = (_, { name }) => (name === 'calendar' ? assert.fail('broken') : undefined);
    const window = new TestWindow({ games: HOSTED_GAMES.map((each) => ({ ...each, screen })) });
    await window.go('calendar');
    assert.deepEqual(
      [window.messages.at(-1).serial, window.screen.name, window.problems.length],
      [1, 'menu', 1],
    );
  });
});
