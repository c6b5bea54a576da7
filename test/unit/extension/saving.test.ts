import assert from 'node:assert/strict';
import { dailyDeal } from '../../../src/engine/simp-city/daily';
import { formatCode } from '../../../src/engine/simp-city/sharing/code';
import { GAME_VERSION } from '../../../src/extension/storage/values/saved-games';
import { Machine, MemoryMemento } from '../../support/storage';
import { TestWindow } from '../../support/window';

async function cityAfter(turns, options?) {
  const window = new TestWindow(options);
  await window.start();
  await window.build(turns);
  return window;
}

describe('saving and loading', () => {
  it('restores the city, turn, offers, pool and the draws to come', async () => {
    const window = await cityAfter(5);
    await window.send('save');
    const saved = window.screen.view;
    await window.build();
    const finished = window.screen.view;
    await window.start();
    await window.restart();
    await window.send('load');
    assert.deepEqual(window.screen.view, saved);
    await window.build();
    assert.deepEqual(window.screen.view, finished);
  });

  it('asks before New Game, Load and Exit only when moves would be dropped', async () => {
    for (const intent of [{ type: 'start', game: 'simp-city' }, 'load', 'exit']) {
      const window = await cityAfter(2);
      await window.send('save');
      await window.build(1);
      await window.send(intent);
      assert.equal(window.snapshot.question.title, 'Drop the unsaved moves?');
      await window.answer(null);
      assert.equal(window.screen.view.turn, 4);
      await window.send('save');
      await window.send(intent);
      assert.equal(window.snapshot.question, null);
    }
  });

  it('takes a yes for an answer to its own question only', async () => {
    const window = await cityAfter(2);
    await window.send({
      type: 'playCode',
      text: formatCode(dailyDeal({ kind: 'city', date: '2026-12-26' })),
    });
    assert.match(window.snapshot.question.title, /ranked attempt/);
    await window.answer(0);
    assert.equal(window.snapshot.question.title, 'Drop the unsaved moves?');
    await window.answer(0);
    assert.deepEqual([window.snapshot.question, window.screen.origin.kind], [null, 'code']);
  });

  it('opens the folder’s games from workspaceState when their files are gone or damaged', async () => {
    for (const spoil of [
      (texts) => texts.clear(),
      (texts) => texts.forEach((_, path) => path.startsWith('folders') && texts.set(path, '{"val')),
    ]) {
      const window = await cityAfter(2);
      await window.send('save');
      await window.build(1);
      spoil(window.machine.files.texts);
      await window.restart();
      assert.equal(window.screen.view.turn, 4);
      await window.insist('load');
      assert.deepEqual([window.screen.view.turn, window.errors], [3, []]);
    }
  });

  it('writes nothing to globalState between a first move and a last, even with no folder', async () => {
    const window = await cityAfter(0, { hasFolder: false });
    await window.build();
    await window.send('daily');
    await window.build(1);
    await window.wait(5000);
    const { writes } = window.machine.global;
    await window.build(14);
    await window.start();
    await window.build(15);
    await window.wait(5000);
    assert.equal(window.machine.global.writes, writes);
  });

  it('keeps a running and a saved game of each kind, and asks which only when several are saved', async () => {
    const window = await cityAfter(2);
    await window.send('save');
    await window.start('connect-four');
    await window.send('load');
    assert.equal(window.screen.game, 'simp-city');
    await window.start('battleship');
    await window.send('save');
    await window.send('load');
    assert.deepEqual(window.snapshot.question.choices, ['Simp City, turn 3', 'Battleship, placing ships']);
    await window.send({ type: 'go', to: { name: 'menu' } });
    assert.deepEqual(
      window.screen.running.map(({ game }) => game),
      ['battleship', 'simp-city', 'connect-four'],
    );
  });

  it('shares one slot between windows with no folder, where the last write wins', async () => {
    const machine = new Machine();
    const [first, second] = [
      await cityAfter(1, { machine, hasFolder: false }),
      await cityAfter(3, { machine, hasFolder: false }),
    ];
    await first.send('save');
    await second.insist('save');
    await first.insist('load');
    assert.deepEqual(first.screen.view, second.screen.view);
  });

  it('reports a failed write, and never shows it as saved', async () => {
    const window = await cityAfter(1);
    const { files } = window.machine;
    files.failure = 'the disk is full';
    await window.send('save');
    assert.match(
      window.said,
      /^The save has not been written yet.* could not be written yet\. \(the disk is full\)$/,
    );
    await window.build(1);
    assert.deepEqual([window.screen.view.turn, window.screen.practice], [3, null]);
    files.recover();
    await window.wait(3000);
    assert.ok(files.pathOf('saved.simp-city'));
  });

  it('restores the game when the tab comes back while the status bar is still being read', async () => {
    const window = await cityAfter(2);
    window.boot();
    void window.app.refresh();
    window.app.restored();
    await window.finish(window.app.receive({ type: 'ready' }));
    assert.equal(window.screen.view.turn, 3);
  });

  it('says that a slow save is not written yet, and then that it is', async () => {
    const window = await cityAfter(1);
    window.machine.files.isStuck = true;
    await window.send('save');
    assert.match(window.said, /^The save has not been written yet/);
    window.machine.files.recover();
    await window.wait(0);
    assert.equal(window.said, 'Game saved.');
  });

  it('drops a move made from a stale picture, and still answers it', async () => {
    const window = new TestWindow();
    await window.start('connect-four', { opponent: 'friend', colours: ['Red', 'Green'], starter: 0 });
    const { snapshotRevision } = window.snapshot;
    await window.send({ type: 'move', text: '4' }, snapshotRevision);
    await window.send({ type: 'move', text: '4' }, snapshotRevision);
    assert.deepEqual([window.screen.view.position, window.messages.at(-1).serial], ['4', 3]);
  });
});

describe('unreadable data', () => {
  const spoilers = {
    'an illegal move': [
      (record) => ({ ...record, moves: [record.moves[0], record.moves[0]] }),
      /damaged.*Move 2 cannot be played/,
    ],
    'an impossible deal': [
      (record) => ({ ...record, setup: { seed: 1, draws: Array(32).fill('HSE') } }),
      /damaged.*could not have come from this pool/,
    ],
    'text in place of a record': [() => '{"version":1', /damaged/],
    'more moves than its game can have': [
      (record) => ({ ...record, moves: Array(101).fill('HSE A1') }),
      /at most 100 moves/,
    ],
  };
  for (const [what, [spoil, message]] of Object.entries(spoilers)) {
    it(`says so for a save with ${what}, keeps it aside, and plays on`, async () => {
      const window = await cityAfter(3);
      await window.send('save');
      const { data } = window.workspace;
      const spoiled = window.machine.files.replace('saved.simp-city', spoil);
      await window.send('load');
      assert.match(window.said, message);
      assert.equal(window.screen.view.turn, 4);
      await window.send('save');
      assert.equal(window.said, 'Game saved.');
      assert.deepEqual(data['aside.saved.simp-city.1'], spoiled);
    });
  }

  it('leaves a newer version’s values where that version will find them, and plays on beside them', async () => {
    const newer = { version: GAME_VERSION + 1, shape: 'unknown' };
    const keys = ['saved.simp-city', 'running.simp-city', 'bookmark'];
    const window = new TestWindow({
      workspace: new MemoryMemento(Object.fromEntries(keys.map((key) => [key, newer]))),
    });
    await window.send('load');
    assert.match(window.said, /saved Simp City game came from a newer version/);
    await window.start();
    await window.build(2);
    await window.send('save');
    await window.start();
    await window.restart();
    await window.send('load');
    assert.deepEqual([window.screen.view.turn, window.screen.practice], [3, null]);
    for (const key of keys) assert.deepEqual(window.workspace.data[key], newer);
  });

  it('is neither moved nor reported for the status bar', async () => {
    const window = new TestWindow({
      workspace: new MemoryMemento({ 'running.simp-city': [1], bookmark: 2 }),
    });
    window.boot();
    await window.app.refresh();
    assert.equal(window.status.game, undefined);
    await window.wait(5000);
    assert.deepEqual([window.workspace.writes, window.machine.files.writes, window.errors], [0, 0, []]);
  });

  it('keeps each damaged value, whichever key held it', async () => {
    const local = { 'running.simp-city': [1], bookmark: null };
    const shared = { preferences: { version: 1 } };
    const window = new TestWindow({
      workspace: new MemoryMemento({ ...local }),
      machine: new Machine(new MemoryMemento({ ...shared })),
    });
    await window.restart();
    assert.match(window.said, /running Simp City game is damaged/);
    await window.start('connect-four');
    await window.send('daily');
    await window.build();
    assert.equal(window.screen.records.place, 1);
    const stored = { ...window.workspace.data, ...window.machine.global.data };
    for (const [key, value] of Object.entries({ ...local, ...shared }))
      assert.deepEqual(stored[`aside.${key}.1`], value, key);
  });
});
