// The backup in globalState, which brings everything back once VS Code has deleted the files.
import assert from 'node:assert/strict';
import { seededRandom } from '../../../src/engine/random';
import { dailyDeal } from '../../../src/engine/simp-city/daily';
import { simpCity } from '../../../src/engine/simp-city/game';
import { dateOfDay, dayOfDate } from '../../../src/extension/calendar';
import { playAtRandom } from '../../../tools/bench/random-game';
import { MemoryMemento } from '../../support/storage';
import { because, TestWindow } from '../../support/window';

async function finishCity(window) {
  await window.start();
  await window.build();
  return window.screen.id;
}

async function history(window) {
  await window.go('history');
  return window.screen.rows.map(({ id }) => id);
}

/** Deletes the files with no warning, so that the page is not put away first. */
async function loseFiles(window) {
  await window.wait(1000);
  window.machine.files.texts.clear();
  await window.restart();
}

describe('the backup', () => {
  let window;
  beforeEach(() => (window = new TestWindow()));
  afterEach(() => assert.deepEqual(window.problems, []));

  it('has a game from the moment that it is finished, whole enough to open', async () => {
    await window.send('daily');
    await window.build();
    const { id, view } = window.screen;
    await loseFiles(window);
    await window.send({ type: 'openResult', id });
    assert.deepEqual([window.screen.view, window.screen.records.place], [view, 1]);
  });

  it('has a daily, and the games of a window with no folder, as they were put away', async () => {
    const bare = await window.another({ hasFolder: false });
    await bare.start();
    await bare.build(2);
    await bare.send('close');
    await window.send('daily');
    await window.build(8);
    await window.reinstall();
    await window.send('daily');
    await bare.restart();
    await bare.go('game', 'simp-city');
    assert.deepEqual([window.screen.view.turn, window.screen.practice, bare.screen.view.turn], [9, null, 3]);
  });

  it('has the help that a game had', async () => {
    await window.start();
    await window.build(2);
    await window.insist('undo');
    await loseFiles(window);
    assert.equal(window.screen.practice, because('a move was undone'));
  });

  it('is not written again when nothing has changed, even by another window', async () => {
    await finishCity(window);
    await window.wait(1000);
    const other = await window.another();
    const { writes } = window.machine.global;
    for (const each of [window, other, window]) {
      for (const isVisible of [false, true]) each.app.setVisible(isVisible);
      each.app.setVisible(false);
      await each.wait(1000);
    }
    assert.equal(window.machine.global.writes, writes);
  });

  it('brings back nothing that was cleared, even from another profile', async () => {
    const profile = await window.another({ globalState: new MemoryMemento() });
    await finishCity(profile);
    await window.insist('clearRecords');
    const later = await finishCity(window);
    await window.reinstall();
    await profile.restart();
    assert.deepEqual([await history(window), await history(profile)], [[later], [later]]);
  });

  it('clears nothing that another profile has played since the files were lost', async () => {
    await window.insist('clearRecords');
    const first = await finishCity(window);
    await window.wait(1000);
    window.boot();
    window.machine.files.texts.clear();
    const profile = await window.another({ globalState: new MemoryMemento() });
    const second = await finishCity(profile);
    await window.restart();
    await window.wait(1000);
    assert.deepEqual(await history(profile), [second, first]);
  });

  it('is replaced if it is damaged, and left alone if it is a newer version’s', async () => {
    const { data } = window.machine.global;
    data.backup = { version: 1, generation: 0, isFull: false, packed: 'cut sh' };
    const id = await finishCity(window);
    await loseFiles(window);
    assert.deepEqual(await history(window), [id]);
    data.backup = { version: 2 };
    await finishCity(window);
    await window.wait(1000);
    assert.deepEqual(data.backup, { version: 2 });
  });

  it('holds three years of daily islands', async () => {
    const random = seededRandom(1);
    const lines = Array.from({ length: 3 * 365 }, (_, day) => {
      const date = dateOfDay(dayOfDate('2026-12-24') - day);
      const { rules, seed } = dailyDeal({ kind: 'island', date });
      const { record, state } = playAtRandom(simpCity, `game${day}`, random, rules, seed);
      const finished = { time: Date.parse(date), utcOffset: 0 };
      const result = { origin: { kind: 'daily', date }, outcome: simpCity.outcome(state), practice: null };
      return JSON.stringify({ kind: 'result', at: finished.time, ...record, ...result, finished });
    });
    window.machine.files.texts.set('records/0-years.jsonl', lines.join('\n'));
    await window.reinstall();
    await window.go('history');
    assert.deepEqual([window.screen.total, window.errors], [3 * 365, []]);
  });

  it('keeps the player’s own games first once it is full, and says so once', async () => {
    const own = await finishCity(window);
    const rival = { kind: 'rival', at: window.machine.time + 1, name: null, score: 1, isPractice: false };
    const random = seededRandom(1);
    const noise = () => Array.from({ length: 16 }, () => random(2 ** 31).toString(36)).join('');
    const lines = Array.from({ length: 260 }, (_, id) =>
      JSON.stringify({ ...rival, id: `${id}`, code: '', moves: Array.from({ length: 60 }, noise) }),
    );
    window.machine.files.texts.set('records/0-team.jsonl', lines.join('\n'));
    const later = [await finishCity(window), await finishCity(window)];
    await loseFiles(window);
    assert.deepEqual(await history(window), [...later.reverse(), own]);
    assert.ok(window.machine.global.data.backup.packed.length <= 1_000_000);
    assert.equal(window.errors.filter((text) => text.includes('outgrown')).length, 1);
  });
});
