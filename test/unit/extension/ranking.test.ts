import assert from 'node:assert/strict';
import { formatCode } from '../../../src/engine/simp-city/code';
import { dailySeed } from '../../../src/engine/simp-city/daily';
import { CLASSIC } from '../../../src/engine/simp-city/rule-set';
import { TestWindow } from '../../support/window';

const rankedGames = (window) => window.screen.standing.statistics.games;

describe('fair ranking', () => {
  let window;
  beforeEach(async () => {
    window = new TestWindow();
    await window.start();
    await window.build(3);
  });

  it('ranks a game that was saved, loaded and restarted without going back', async () => {
    await window.send('save');
    await window.start();
    await window.send('load');
    await window.restart();
    await window.build();
    assert.deepEqual([window.screen.practice, window.screen.standing.place], [null, 1]);
  });

  const waysToPractice = {
    'a move was undone': () => window.insist('undo'),
    'a hint was used': () => window.insist('hint'),
    'it was started from a code': () =>
      window.insist({ type: 'playCode', text: formatCode({ rules: CLASSIC, seed: 1 }) }),
    'it is a second go at this day’s city': async () => {
      for (const intent of ['daily', 'exit', 'daily']) await window.insist(intent);
    },
    'it was loaded from behind the furthest turn seen': async () => {
      await window.send('save');
      await window.build(1);
      await window.start();
      await window.restart();
      await window.send('load');
    },
  };
  for (const [reason, act] of Object.entries(waysToPractice)) {
    it(`does not rank a game when ${reason}`, async () => {
      await act();
      await window.restart();
      await window.build();
      assert.deepEqual(
        [window.screen.practice, window.screen.standing.place, rankedGames(window)],
        [reason, null, 0],
      );
    });
  }

  it('asks before the first undo or hint, and not again', async () => {
    for (const intent of ['undo', 'hint']) {
      await window.send(intent);
      assert.equal(window.snapshot.question.title, 'Make this a practice game?');
      await window.answer(null);
      assert.deepEqual(
        [window.screen.practice, window.screen.view.turn, window.screen.thinking],
        [null, 4, null],
      );
    }
    await window.insist('undo');
    await window.send('hint');
    assert.deepEqual([window.snapshot.question, window.screen.thinking], [null, 'advice']);
  });

  it('keeps the mark outside the save, however many games come between', async () => {
    await window.send('save');
    await window.insist('hint');
    for (let game = 0; game < 50; game++) await window.start();
    await window.restart();
    await window.send('load');
    assert.equal(window.screen.practice, 'a hint was used');
    assert.ok(window.workspace.data.marks.marks.length < 30);
  });

  it('counts a game once, however it is finished again', async () => {
    await window.send('save');
    await window.build();
    for (const intent of ['undo', 'load', { type: 'retry', moves: 0 }, { type: 'retry', moves: 9 }]) {
      await window.insist(intent);
      await window.build();
      assert.deepEqual([window.screen.standing.place, rankedGames(window)], [null, 1]);
    }
  });

  it('sees that another window has played the same game further', async () => {
    const other = new TestWindow({ workspace: window.workspace, global: window.global });
    await other.restart();
    await other.build(2);
    await window.build(1);
    assert.notEqual(window.screen.practice, null);
  });

  it('counts a code for today’s city as a first go at it', async () => {
    await window.insist({
      type: 'playCode',
      text: formatCode({ rules: CLASSIC, seed: dailySeed('2026-12-25') }),
    });
    await window.send('daily');
    assert.match(window.screen.practice, /second go/);
  });

  it('keeps wins and losses by level, but not for practice', async () => {
    const options = { opponent: 'easy', colours: ['Red', 'Yellow'], starter: 0 };
    for (const position of [undefined, '12']) {
      await window.insist({ type: 'start', game: 'connect-four', options, position });
      while (!window.screen.outcome) {
        await window.move('1');
        if (window.screen.thinking) window.workers.answer('2');
      }
      assert.deepEqual(
        window.screen.levels.map(({ wins, losses }) => [wins, losses]),
        [
          [1, 0],
          [0, 0],
          [0, 0],
          [0, 0],
        ],
      );
    }
  });
});
