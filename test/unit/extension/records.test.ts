import assert from 'node:assert/strict';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { seededRandom } from '../../../src/engine/random';
import { CLASSIC } from '../../../src/engine/simp-city/rule-set';
import { parseName } from '../../../src/extension/records/player-name';
import { ScoreBook } from '../../../src/extension/records/score-book';
import { emptyPage, statisticsOf, withEntry } from '../../../src/extension/records/score-page';
import { Store } from '../../../src/extension/storage/store';
import { MemoryMemento, TestWindow } from '../../support/window';

const entry = (id, score) => ({ id, name: null, score, date: '2026-12-25', seed: 1, city: '0'.repeat(16) });
const bookIn = (memento) => new ScoreBook(new Store(memento), assert.fail);
const SCORES = { type: 'go', to: { name: 'scores' } };

describe('high scores', () => {
  it('keeps the top ten, with the older of two equal scores higher, and counts every game', () => {
    const scores = [40, 50, 40, 30, 31, 32, 33, 34, 35, 36, 30, 60];
    const page = scores.reduce(
      (last, score, index) => withEntry(last, entry(`g${index}`, score)),
      emptyPage(CLASSIC),
    );
    assert.equal(page.top.map(({ id }) => id).join(' '), 'g11 g1 g0 g2 g9 g8 g7 g6 g5 g4');
    assert.deepEqual(statisticsOf(page), { games: 12, mean: 451 / 12, best: 60, recent: scores });
  });

  it('keeps a score whose name is skipped, and offers the last name next time', async () => {
    const window = new TestWindow();
    await window.start();
    await window.build();
    const { picture } = window.screen.view;
    await window.send({ type: 'name', text: ' <b>李, 🦊</b>' });
    await window.send('rematch');
    await window.build();
    assert.equal(window.screen.standing.lastName, '<b>李, 🦊</b>');
    await window.restart();
    await window.send(SCORES);
    assert.deepEqual(
      new Set(window.screen.highScores.map(({ name }) => name)),
      new Set([' <b>李, 🦊</b>', null]),
    );
    assert.deepEqual(window.screen.highScores.find(({ name }) => name).picture, picture);
  });

  for (const character of ['a', '李', 'e\u0301', '👨‍👩‍👧‍👦', '🇸🇬', '👩🏽‍❤️‍💋‍👨🏿']) {
    it(`takes 20 of ${character} as a name, and refuses 21`, () => {
      assert.equal(parseName(character.repeat(20)).value, character.repeat(20));
      assert.match(parseName(character.repeat(21)).message, /up to 20 characters, and that one has 21/);
    });
  }

  it('refuses a name with nothing to see', () => {
    for (const text of ['', '   ', '\u200b']) assert.equal(parseName(text).code, 'empty');
  });

  it('keeps both scores when two windows write at the same moment', async () => {
    const memento = new MemoryMemento();
    const [first, second] = [bookIn(memento), bookIn(memento)];
    first.put(CLASSIC, entry('first', 40));
    second.put(CLASSIC, entry('second', 50));
    await nextTurn();
    assert.equal(bookIn(memento).page(CLASSIC).games, 1);
    first.mend();
    await nextTurn();
    for (const book of [first, second])
      assert.deepEqual(
        [book.page(CLASSIC).top.map(({ id }) => id), book.page(CLASSIC).games],
        [['second', 'first'], 2],
      );
  });

  it('clears only after a confirmation, and no window puts a cleared score back', async () => {
    const window = new TestWindow();
    const other = new TestWindow({ global: window.global });
    await window.start();
    await window.build();
    await other.send(SCORES);
    await other.send('clearRecords');
    await other.answer(null);
    assert.equal(other.screen.highScores.length, 1);
    await other.insist('clearRecords');
    await window.send(SCORES);
    assert.deepEqual([window.screen.highScores, window.screen.statistics.games], [[], 0]);
  });

  it('holds 10,000 games over 30 of the largest rule sets in under 150 KiB, dropping no high score', async () => {
    const random = seededRandom(1);
    const types = [
      'BCH FAC HSE SHP HWY',
      'BCH FAC HSE SHP PRK',
      'BCH FAC HSE SHP MON',
      'BCH FAC HSE HWY PRK',
      'BCH FAC HSE HWY MON',
    ];
    const ruleSets = types.flatMap((codes) =>
      [10, 9, 8].flatMap((width) =>
        [10, 9].map((height) => ({ width, height, buildings: codes.split(' ') })),
      ),
    );
    const played = ruleSets.map(() => []);
    const pages = ruleSets.map(emptyPage);
    for (let game = 0; game < 10_000; game++) {
      const index = game % 30;
      const { width, height } = ruleSets[index];
      const score = 300 + random(600);
      played[index].push(score);
      pages[index] = withEntry(pages[index], {
        ...entry(String(game).padStart(14, 'x'), score),
        name: '🦊'.repeat(20),
        seed: 2 ** 28 - 1,
        city: '2'.repeat(width * height),
      });
    }
    const memento = new MemoryMemento({ scores: { version: 1, edition: 0, pages } });
    assert.ok(Buffer.byteLength(JSON.stringify(memento.data)) < 150 * 1024);
    assert.deepEqual(
      bookIn(memento)
        .pages()
        .map(({ top }) => top.map(({ score }) => score)),
      played.map((scores) => scores.sort((a, b) => b - a).slice(0, 10)),
    );
  });
});
