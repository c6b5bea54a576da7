// The fixtures are what each released format wrote. They never change: a new format adds a fixture and a migration.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import frozen from '../../fixtures/stored-v1.json';
import format2 from '../../fixtures/stored-format-2.json';
import format3 from '../../fixtures/stored-format-3.json';
import format4 from '../../fixtures/stored-format-4.json';
import { Machine, MemoryMemento } from '../../support/storage';
import { because, TestWindow } from '../../support/window';

/** A window that starts on a fixture's mementos and files. */
async function openStored(fixture, { hasFolder = true, change = () => {} } = {}) {
  const stored = structuredClone(fixture);
  change(stored);
  const machine = new Machine(new MemoryMemento(stored.globalState));
  machine.files.texts = new Map(Object.entries(stored.files));
  machine.time = Date.parse('2026-12-25T13:00Z');
  const window = new TestWindow({
    machine,
    hasFolder,
    folder: stored.folder,
    workspace: new MemoryMemento(stored.workspaceState),
  });
  window.utcOffset = 0;
  await window.restart();
  await window.wait(5000);
  assert.deepEqual(window.errors, []);
  return window;
}

describe('what format 1 stored', () => {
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
      ['Score 6 · Turn 4/6', because('a move was undone'), true],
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
    assert.deepEqual(window.screen.daily, { streak: 1, longestStreak: 1 });
    await go({ name: 'setup', game: 'connect-four' });
    assert.deepEqual([window.screen.options.colours, window.screen.levels[2].wins], [['Green', 'Violet'], 1]);
  });
});

describe('format 2’s log, with records from format 1', () => {
  const text = readFileSync(join(__dirname, '../../fixtures/records-v1.jsonl'), 'utf8');
  const ways = {
    async imported(window) {
      window.file = text;
      await window.insist('importRecords');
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

describe('what format 2 stored', () => {
  /** The folder's memento is three moves behind its files, as when another tab has put it back. */
  const upgrade = (options?) => openStored(format2, options);

  async function assertRecords(window) {
    await window.send({ type: 'daily', kind: 'island', date: '2026-12-24' });
    const { name, daily, share } = window.screen.records;
    assert.deepEqual([name, daily.streak], ['Zoë 🦊', 2]);
    assert.match(share, /Score 35 · Par 60 .*\n🟩[^]*SC4-\S+0RQ1-MM9PQ$/);
    await window.send('daily');
    assert.deepEqual(
      [window.screen.view.score, window.screen.records.place, await window.wins()],
      [35, 1, 1],
    );
    assert.equal(window.screen.levels[2].wins, 1);
  }

  it('opens with its daily on screen, still ranked, and now seen from other folders', async () => {
    const window = await upgrade();
    const { view, practice, targets } = window.screen;
    assert.deepEqual([view.turn, practice, targets.toBeat], [6, null, 30]);
    const other = await window.another();
    assert.deepEqual(
      other.screen.running.map(({ label }) => label),
      ['Simp City, today’s Daily Island, turn 6'],
    );
  });

  it('keeps the other running games, the saves and their practice, twice over', async () => {
    const window = await upgrade();
    await window.restart();
    await window.go('menu');
    assert.equal(window.screen.running.length, 3);
    await window.go('game', 'connect-four');
    assert.equal(window.screen.view.position, '445');
    await window.insist({ type: 'load', game: 'connect-four' });
    assert.deepEqual(
      [window.screen.view.position, window.screen.view.options.colours],
      ['44', ['Green', 'Violet']],
    );
    await window.send({ type: 'load', game: 'simp-city' });
    assert.deepEqual([window.screen.view.turn, window.screen.practice], [4, because('a hint was used')]);
    assert.deepEqual(
      window.workspace.keys().filter((key) => /marks|stamps/.test(key)),
      [],
    );
  });

  it('takes the memento’s game where that was ahead of its file', async () => {
    const window = await upgrade({
      change({ workspaceState }) {
        workspaceState['running.connect-four'].moves.push('6');
        workspaceState.stamps['running.connect-four']++;
      },
    });
    await window.go('game', 'connect-four');
    assert.equal(window.screen.view.position, '4456');
  });

  it('keeps the records', async () => assertRecords(await upgrade()));

  it('moves the games and the unwritten result of a window with no folder out of globalState', async () => {
    const window = await upgrade({ hasFolder: false });
    await window.restart();
    assert.equal(await window.wins(), 2);
    await window.send('load');
    assert.deepEqual([window.screen.view.turn, window.screen.practice], [2, null]);
    assert.deepEqual(window.machine.global.keys().sort(), ['backup', 'digest', 'preferences']);
  });

  it('finds the result of a game that a crash kept out of its log', async () => {
    const window = await upgrade({
      hasFolder: false,
      change: ({ globalState }) => delete globalState.unlogged,
    });
    assert.equal(await window.wins(), 2);
  });

  it('imports its export', async () => {
    const window = new TestWindow();
    window.file = readFileSync(join(__dirname, '../../fixtures/export-format-2.jsonl'), 'utf8');
    await window.insist('importRecords');
    assert.equal(window.said, 'Records imported: 3 new games.');
    await assertRecords(window);
  });
});

describe('what format 3 stored', () => {
  async function assertRecords(window) {
    await window.send({ type: 'daily', kind: 'island', date: '2026-12-24' });
    const { view, records } = window.screen;
    assert.deepEqual(
      [view.score, view.twist.id, records.rating.par, records.name, records.daily.streak],
      [34, 'quiet-coves', 60, 'Zoë 🦊', 1],
    );
    await window.go('team');
    assert.deepEqual(
      window.screen.today[0].rows.map(({ who, score }) => `${who.name} ${score}`),
      ['Ann 29', 'Robert 29'],
    );
    assert.equal(await window.wins(), 1);
  }

  it('opens with its twisted daily on screen, and keeps the other games and the saves', async () => {
    const window = await openStored(format3);
    const { view, practice } = window.screen;
    assert.deepEqual([view.turn, view.score, view.twist.id, practice], [6, 10, 'corner-shops', null]);
    await window.go('game', 'connect-four');
    assert.equal(window.screen.view.position, '445');
    await window.insist({ type: 'load', game: 'connect-four' });
    assert.equal(window.screen.view.position, '44');
    await window.send({ type: 'load', game: 'simp-city' });
    assert.deepEqual([window.screen.view.turn, window.screen.practice], [4, because('a hint was used')]);
  });

  it('keeps the records and the team', async () => assertRecords(await openStored(format3)));

  it('keeps them, with the name, through an uninstall, and leaves no old file', async () => {
    const window = await openStored(format3);
    assert.ok(![...window.machine.files.texts.keys()].some((path) => path.startsWith('log/')));
    await window.reinstall();
    await assertRecords(window);
    await window.go('scores');
    assert.equal(window.screen.lastName, 'Zoë 🦊');
  });

  it('keeps hidden what it had cleared, though the digest still has that day', async () => {
    const clearing = { kind: 'clearing', id: 'all', at: Date.parse('2026-12-25T11:00Z') };
    const window = await openStored(format3, {
      change: ({ files }) => (files['log/clearing.jsonl'] = JSON.stringify(clearing)),
    });
    await window.go('menu');
    assert.deepEqual([window.screen.daily.streak, window.screen.team.played, await window.wins()], [0, 2, 0]);
  });

  it('finds the ranked attempt at a daily that was saved and exited', async () => {
    const window = await openStored(format3, {
      change({ files }) {
        const path = Object.keys(files).find((each) => each.includes('2026-12-25.island'));
        files['folders/0avzq9f1sw8wlp/saved.simp-city@1798200000300.json'] = files[path];
        files[path] = '{}';
      },
    });
    const other = await window.another();
    await other.send({ type: 'daily', kind: 'island' });
    assert.deepEqual([other.screen.view.turn, other.screen.practice], [6, null]);
  });

  it('has the streak and yesterday’s score in its digest', async () => {
    const window = await openStored(format3, { change: (stored) => (stored.files = {}) });
    await window.go('menu');
    const { screen } = window;
    assert.deepEqual([screen.daily.streak, screen.week.at(-2).island.score], [1, 34]);
  });

  it('imports its export', async () => {
    const window = new TestWindow();
    window.file = readFileSync(join(__dirname, '../../fixtures/export-format-3.jsonl'), 'utf8');
    await window.insist('importRecords');
    assert.equal(window.said, 'Records imported: 2 new games.');
    await assertRecords(window);
  });
});

describe('what format 4 stored', () => {
  async function assertRecords(window) {
    await window.send({ type: 'daily', kind: 'island', date: '2026-12-24' });
    const { view, records } = window.screen;
    assert.deepEqual(
      [view.score, records.rating.par, records.best.total, records.name, records.daily.streak],
      [34, 30, 34, 'Zoë 🦊', 1],
    );
    await window.go('team');
    assert.deepEqual(
      window.screen.today[0].rows.map(({ who }) => who.name),
      ['Ann'],
    );
    await window.go('lessons');
    assert.deepEqual([window.screen.groups[0].lessons[0].isSolved, await window.wins()], [true, 1]);
  }

  const ways = { 'its files': () => {}, 'its mementos alone': (stored) => (stored.files = {}) };
  for (const [what, change] of Object.entries(ways)) {
    it(`opens whole from ${what}`, async () => {
      const window = await openStored(format4, { change });
      assert.deepEqual([window.screen.view.turn, window.screen.practice], [6, null]);
      await window.go('menu');
      assert.deepEqual(window.screen.running.map(({ label }) => label).sort(), [
        'Simp City, Face up, turn 3',
        'Simp City, today’s Daily Island, turn 6',
        'Simp City, turn 4',
      ]);
      await window.send('load');
      assert.deepEqual([window.screen.view.turn, window.screen.practice], [4, because('a hint was used')]);
      await assertRecords(window);
    });
  }

  it('imports its export', async () => {
    const window = new TestWindow();
    window.file = readFileSync(join(__dirname, '../../fixtures/export-format-4.jsonl'), 'utf8');
    await window.insist('importRecords');
    await assertRecords(window);
  });
});
