import assert from 'node:assert/strict';
import { formatCode } from '../../../src/engine/simp-city/sharing/code';
import { dailySeed } from '../../../src/engine/simp-city/daily';
import { CLASSIC } from '../../../src/engine/simp-city/rule-set';
import { MemoryMemento } from '../../support/storage';
import { because, TestWindow } from '../../support/window';

const rankedGames = (window) => window.statistics.games;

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
    assert.deepEqual([window.screen.practice, window.screen.records.place], [null, 1]);
  });

  const waysToPractice = {
    'a move was undone': () => window.insist('undo'),
    'a hint was used': () => window.insist('hint'),
    'it was started from a code': () =>
      window.insist({ type: 'playCode', text: formatCode({ rules: CLASSIC, seed: 1 }) }),
    'it is a second attempt at that daily': async () => {
      await window.insist('daily');
      await window.build();
      for (const intent of ['clearRecords', 'daily']) await window.insist(intent);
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
        [window.screen.practice, window.screen.records.place, rankedGames(window)],
        [because(reason), null, 0],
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
    assert.equal(window.screen.practice, because('a hint was used'));
  });

  it('counts a game once, however it is finished again', async () => {
    await window.send('save');
    await window.build();
    for (const intent of ['undo', 'load', { type: 'retry', moves: 0 }, { type: 'retry', moves: 9 }]) {
      await window.insist(intent);
      await window.build();
      assert.deepEqual([window.screen.records.place, rankedGames(window)], [null, 1]);
    }
  });

  it('does not rank another ending of a ranked game', async () => {
    await window.send('save');
    await window.build();
    await window.send('load');
    await window.move(`${window.screen.view.offers[0].code} A2`);
    await window.build();
    assert.deepEqual([window.screen.records.place, rankedGames(window)], [null, 1]);
  });

  it('opens a code for today’s city as the ranked attempt at it', async () => {
    await window.insist({
      type: 'playCode',
      text: formatCode({ rules: CLASSIC, seed: dailySeed('2026-12-25') }),
    });
    assert.deepEqual([window.screen.origin.kind, window.screen.practice], ['daily', null]);
  });

  const helps = {
    'a hint was used': (other) => other.insist('hint'),
    'it was loaded from behind the furthest turn seen': (other) => other.build(2),
  };
  for (const [reason, help] of Object.entries(helps)) {
    it(`remembers that ${reason} in another window, 22 games later`, async () => {
      await window.send('save');
      const other = await window.another({ folder: window.folder });
      await help(other);
      for (let game = 0; game < 22; game++) await other.start();
      await window.send('load');
      await window.build();
      assert.deepEqual([window.screen.practice, rankedGames(window)], [because(reason), 0]);
    });
  }

  it('still ranks an honest save, however many games another window starts', async () => {
    await window.send('save');
    const other = await window.another({ folder: window.folder });
    for (let game = 0; game < 22; game++) await other.start();
    await window.send('load');
    await window.build();
    assert.equal(window.screen.records.place, 1);
  });

  it('unranks a result whose hint in another tab comes to light only after the finish', async () => {
    await window.build(12);
    const tab = await window.another({
      workspace: new MemoryMemento({ ...window.workspace.data }),
      folder: window.folder,
    });
    await tab.insist('hint');
    await window.build();
    await window.wait(2000);
    assert.deepEqual([window.screen.practice, rankedGames(window)], [because('a hint was used'), 0]);
  });

  it('lets a result stand after Undo and Redo', async () => {
    await window.build();
    const { id } = window.screen;
    await window.insist('undo');
    assert.equal(window.screen.practice, because('its deal has been played before'));
    await window.send('redo');
    await window.restart();
    assert.deepEqual([window.screen.outcome.kind, rankedGames(window)], ['score', 1]);
    await window.send({ type: 'openResult', id });
    assert.deepEqual([window.screen.practice, window.screen.records.place], [null, 1]);
  });

  it('keeps Battleship ranked through a hint or a load while placing, but not once a shot is fired', async () => {
    await window.send('exit');
    await window.answer(0);
    await window.start('battleship');
    await window.move('random 1');
    assert.equal(window.status.can.canHint, false);
    await window.insist('hint');
    assert.deepEqual([window.said, window.screen.practice], ['There is no hint until play begins.', null]);
    await window.send('save');
    await window.move('ready');
    await window.insist('load');
    assert.equal(window.screen.practice, null);
    await window.move('ready', 'fire a1');
    await window.insist('load');
    assert.match(window.screen.practice, /loaded from behind/);
  });

  it('keeps wins and losses by level, but not for practice', async () => {
    const options = { opponent: 'easy', colours: ['Red', 'Yellow'], starter: 0 };
    for (const position of [undefined, '12']) {
      await window.insist({ type: 'start', game: 'connect-four', options, position });
      while (!window.screen.outcome) {
        await window.move('1');
        if (window.screen.thinking) await window.workers.answer('2');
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
