// The fixture is what version 1 of every format wrote. It never changes: a new format adds a fixture and a migration.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import frozen from '../../fixtures/stored-v1.json';
import { Machine, MemoryMemento } from '../../support/storage';
import { TestWindow } from '../../support/window';

describe('stored formats, version 1', () => {
  let window;
  const go = (to) => window.send({ type: 'go', to });
  beforeEach(async () => {
    const { workspaceState, globalState } = structuredClone(frozen);
    window = new TestWindow({
      workspace: new MemoryMemento(workspaceState),
      machine: new Machine(new MemoryMemento(globalState)),
    });
    await window.restart();
  });
  afterEach(() => assert.deepEqual(window.errors, []));

  it('restores the running games, with their marks and what was undone', async () => {
    assert.deepEqual(
      window.screen.view.sides.map(({ shots }) => shots.map(({ square }) => square)),
      [[44], [99]],
    );
    await go({ name: 'game', game: 'connect-four' });
    assert.deepEqual(
      [window.screen.view.position, window.screen.level, window.screen.practice],
      ['44533', 'hard', null],
    );
    await go({ name: 'game', game: 'simp-city' });
    assert.deepEqual(
      [window.status.game.status, window.screen.practice, window.screen.canRedo],
      ['Score 6 · Turn 4/6', 'a move was undone', true],
    );
  });

  it('loads the saved games', async () => {
    await window.send('load');
    assert.deepEqual(window.snapshot.question.choices, [
      'Simp City, turn 3',
      'Connect Four, move 4',
      'Battleship, placing ships',
    ]);
    await window.answer(2);
    await window.answer(0);
    await window.send('takeSeat');
    assert.deepEqual(
      window.screen.view.sides[0].ships.map(({ squares }) => squares),
      [[0, 1, 2, 3, 4], [], [22, 32, 42], [], []],
    );
  });

  it('shows the records and the last choices', async () => {
    await go({ name: 'scores' });
    const [{ name, score, date, code, picture }] = window.screen.highScores;
    assert.deepEqual([name, score, date, code], ['Zoë <b>🦊', 35, '2026-12-25', 'SC1-507YJ-CBKR3']);
    assert.equal(
      picture.tiles
        .slice(0, 4)
        .map((tile) => tile.code)
        .join(' '),
      'FAC SHP BCH BCH',
    );
    assert.deepEqual([window.screen.ruleSets.length, window.screen.statistics.recent], [2, [35]]);
    assert.deepEqual(window.screen.daily, { score: 35, streak: 1, longestStreak: 1 });
    await go({ name: 'setup', game: 'connect-four' });
    assert.deepEqual([window.screen.options.colours, window.screen.levels[2].wins], [['Green', 'Violet'], 1]);
  });
});

describe('the log and its exported file, version 1', () => {
  const text = readFileSync(join(__dirname, '../../fixtures/records-v1.jsonl'), 'utf8');
  const ways = {
    async imported(window) {
      window.file = text;
      await window.send('importRecords');
    },
    'found on disk': (window) =>
      window.machine.files.texts.set('log/a.jsonl', text.slice(text.indexOf('\n') + 1)),
  };
  for (const [how, add] of Object.entries(ways)) {
    it(`opens whole when ${how}`, async () => {
      const window = new TestWindow();
      await add(window);
      await window.go('scores');
      const { highScores, statistics, daily } = window.screen;
      assert.deepEqual(highScores.map(({ name, date }) => `${name} ${date}`).sort(), [
        'Ann 2026-12-26',
        'Zoë <b>🦊 2026-12-25',
      ]);
      assert.deepEqual([statistics.games, daily.streak, await window.wins(), window.errors], [2, 2, 1, []]);
      assert.equal(window.screen.levels[2].wins, 1);
    });
  }
});
