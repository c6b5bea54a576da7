import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { CLASSIC } from '../../../src/engine/simp-city/rule-set';
import { parseName } from '../../../src/engine/simp-city/sharing/player-name';
import { NAME, PAR } from '../../../src/extension/simp-city/entries';
import { cityResults } from '../../../src/extension/simp-city/results';
import { scoreTables, statisticsOf } from '../../../src/extension/simp-city/score-tables';
import { Log } from '../../../src/extension/storage/log/log';
import { openResult, RESULT } from '../../../src/extension/storage/log/results';
import { playedOnce, scoresOf } from '../../support/scores';
import { Machine } from '../../support/storage';
import { TestWindow } from '../../support/window';

describe('high scores', () => {
  it('keeps the top ten, with the older of two equal scores higher, and counts every game', () => {
    const scores = [40, 50, 40, 30, 31, 32, 33, 34, 35, 36, 30, 60];
    const log = new Log(new Machine(), [RESULT]);
    const game = { game: 'simp-city', options: CLASSIC, origin: { kind: 'fresh' }, setup: null, moves: [] };
    const finished = { time: 0, utcOffset: 0 };
    for (const [index, score] of scores.entries())
      log.add(RESULT, `g${index}`, { ...game, outcome: { kind: 'score', score }, finished, practice: null });
    const [table] = scoreTables(log).values();
    assert.equal(table.top.map(({ id }) => id).join(' '), 'g11 g1 g0 g2 g9 g8 g7 g6 g5 g4');
    assert.deepEqual(statisticsOf(table), {
      games: 12,
      mean: 451 / 12,
      best: 60,
      recent: scores,
      gaps: [],
      spread: [0, 0, 0, 0, 0],
    });
  });

  it('remembers a name, and puts it to later scores', async () => {
    const window = await playedOnce();
    const { picture } = window.screen.view;
    await window.send({ type: 'name', text: 'First try' });
    await window.send({ type: 'name', text: ' <b>李, 🦊</b>' });
    await window.send('rematch');
    await window.build();
    assert.equal(window.screen.records.lastName, '<b>李, 🦊</b>');
    await window.restart();
    const { highScores } = await scoresOf(window);
    assert.deepEqual(
      highScores.map(({ name }) => name),
      ['<b>李, 🦊</b>', '<b>李, 🦊</b>'],
    );
    assert.ok(highScores.some((entry) => isDeepStrictEqual(entry.picture, picture)));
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

  it('follows another window’s finish while it is open, and then sends nothing more', async () => {
    const window = new TestWindow();
    const other = await window.another();
    await other.go('scores');
    await window.start();
    await window.build();
    await other.wait(2000);
    assert.equal(other.screen.highScores.length, 1);
    await other.wait(2000);
    const sent = other.messages.length;
    await other.wait(20_000);
    assert.equal(other.messages.length, sent);
  });

  it('is cleared only after a confirmation, in every window and from the files', async () => {
    const window = await playedOnce();
    const other = await window.another();
    await other.send('clearRecords');
    await other.answer(null);
    assert.equal((await scoresOf(other)).highScores.length, 1);
    await other.insist('clearRecords');
    const { highScores, statistics } = await scoresOf(window);
    assert.deepEqual([highScores, statistics.games, window.machine.files.entries('result')], [[], 0, []]);
  });
});

describe('the log of results', () => {
  it('keeps practice and two-player games too, whole enough to replay', async () => {
    const window = await playedOnce({ type: 'playCode', text: 'SC1-507VN-QK8NM' });
    await window.start('connect-four', { opponent: 'friend', colours: ['Red', 'Green'], starter: 0 });
    await window.move(...'1212121');
    const results = window.machine.files.entries('result');
    assert.deepEqual(
      results.map(({ practice }) => practice),
      ['code', null],
    );
    for (const result of results) {
      const { record } = openResult(result).value;
      assert.deepEqual({ version: 3, ...record }, window.workspace.data[`running.${record.game}`]);
    }
  });

  it('merges its files as they mount up', async () => {
    const window = new TestWindow();
    for (let game = 0; game < 50; game++) {
      await window.nearlyWin();
      await window.move('1');
    }
    assert.ok(window.machine.files.logFiles.length <= 21);
    assert.equal(await (await window.another()).wins(), 50);
  });

  it('is not read for the status bar, and is not held once the tab is closed', async () => {
    const window = await playedOnce();
    await window.start();
    await window.build(3);
    await window.send('close');
    await window.wait(1000);
    assert.equal(window.app.services.storage.isLoaded, false);
    const { files } = window.machine;
    files.reads = [];
    window.workers.all = [];
    window.boot();
    await window.app.refresh();
    assert.deepEqual(
      [files.reads.filter((path) => path.startsWith('records/')), window.timers.size, window.workers.all],
      [[], 0, []],
    );
    assert.match(window.status.game.status, /Turn 4\/16/);
  });

  it('works a table out again only when a kind of entry that it read has changed', () => {
    const log = new Log(new Machine(), [RESULT, PAR, NAME]);
    const before = log.derive(scoreTables);
    log.add(NAME, 'a', { name: 'Ann' });
    assert.equal(log.derive(scoreTables), before);
    const game = { game: 'simp-city', options: CLASSIC, origin: { kind: 'fresh' }, setup: null, moves: [] };
    const finished = { time: 0, utcOffset: 0 };
    log.add(RESULT, 'a', { ...game, outcome: { kind: 'score', score: 40 }, finished, practice: null });
    const gaps = () => [...log.derive(scoreTables).values()][0].gaps;
    assert.deepEqual(gaps(), []);
    log.add(PAR, cityResults(log)[0].key, { par: 45 });
    assert.deepEqual(gaps(), [-5]);
  });
});
