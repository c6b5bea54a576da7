// Several windows at once, and storage that fails, hangs or is damaged.
import assert from 'node:assert/strict';
import frozen from '../../fixtures/stored-v1.json';
import { Machine, MemoryMemento } from '../../support/storage';
import { TestWindow } from '../../support/window';

/** A browser tab on one folder, and a way to open another. */
function browserTabs() {
  const disk = { data: {} };
  const options = () => ({ workspace: new MemoryMemento({}, disk), folder: 'shared' });
  const first = new TestWindow(options());
  return [first, () => first.another(options())];
}

function upgraded(spoil?) {
  const data = structuredClone(frozen.globalState);
  spoil?.(data);
  return new TestWindow({ machine: new Machine(new MemoryMemento(data)) });
}

async function recordsOf(window) {
  await window.go('scores');
  const { highScores, statistics, daily, ruleSets } = window.screen;
  return {
    top: highScores.length,
    games: statistics.games,
    ruleSets: ruleSets.length,
    streak: daily.streak,
    wins: await hardWins(window),
  };
}

async function hardWins(window) {
  await window.go('setup', 'connect-four');
  return window.screen.levels[2].wins;
}

const WHOLE = { top: 1, games: 1, ruleSets: 2, streak: 1, wins: 1 };
const NONE = { top: 0, games: 0, ruleSets: 1, streak: 0, wins: 0 };

describe('one folder in two browser tabs', () => {
  it('keeps a save and a running game that the other tab’s stale memento overwrites', async () => {
    const [first, openTab] = browserTabs();
    await first.start();
    await first.build(2);
    const second = await openTab();
    await first.build(10);
    await first.send('save');
    await second.go('menu');
    for (const tab of [first, second]) {
      await tab.wait(1000);
      await tab.restart();
      await tab.send('resume');
      assert.equal(tab.screen.view.turn, 13);
      await tab.send('load');
      assert.deepEqual(
        [tab.screen.view.turn, tab.screen.practice, tab.said],
        [13, null, 'Game loaded: Simp City, turn 13.'],
      );
    }
  });

  const turnNine = async () => {
    const [first, openTab] = browserTabs();
    await first.start();
    await first.build(2);
    const second = await openTab();
    await second.build(6);
    await second.send('close');
    return first;
  };

  it('shows the other tab’s moves within seconds, unprompted', async () => {
    const first = await turnNine();
    await first.wait(2000);
    assert.deepEqual(
      [first.screen.view.turn, first.said],
      [9, 'This game has been changed in another window.'],
    );
  });

  it('drops a move that was chosen from the old picture, and then plays on, still ranked', async () => {
    const first = await turnNine();
    await first.build(1);
    assert.equal(first.screen.view.turn, 9);
    await first.build();
    assert.equal(first.screen.records.place, 1);
  });

  it('does not turn Exit on another game when this one has been ended already', async () => {
    const [first, openTab] = browserTabs();
    await first.start('connect-four');
    await first.start();
    await (await openTab()).send('exit');
    await first.send('exit');
    assert.deepEqual(
      [first.said, first.screen.running.length],
      ['That game was ended in another window.', 1],
    );
  });

  it('leaves the daily alone when the other tab starts a game', async () => {
    const [first, openTab] = browserTabs();
    await first.start();
    const second = await openTab();
    await second.send('daily');
    await second.build(6);
    await first.send({ type: 'start', game: 'simp-city' });
    await first.send('daily');
    assert.deepEqual([first.screen.view.turn, first.screen.practice], [7, null]);
  });

  it('asks again if the game that was to be dropped has moved on since the question', async () => {
    const [first, openTab] = browserTabs();
    await first.start();
    await first.build(2);
    const second = await openTab();
    await first.go('menu');
    await first.send({ type: 'start', game: 'simp-city' });
    await second.build(6);
    await first.answer(0);
    assert.match(first.snapshot.question.text, /turn 9/);
  });

  it('does not bring back a game that was ended', async () => {
    const [first, openTab] = browserTabs();
    await first.start();
    const second = await openTab();
    await first.send('exit');
    await first.wait(1000);
    await second.workspace.update('anything', 1);
    await first.restart();
    assert.deepEqual(first.screen.running, []);
  });

  for (const when of ['in turn', 'at once']) {
    it(`has one result for a game that both finish ${when}`, async () => {
      const [first, openTab] = browserTabs();
      await first.nearlyWin();
      const second = await openTab();
      if (when === 'at once') await Promise.all([first.move('1'), second.move('1')]);
      else for (const tab of [first, second]) await tab.move('1');
      assert.deepEqual([await first.wins(), await second.wins()], [1, 1]);
    });
  }
});

describe('three windows', () => {
  let windows;
  beforeEach(async () => {
    const first = new TestWindow();
    windows = [first, await first.another(), await first.another()];
    for (const window of windows) await window.nearlyWin();
    await Promise.all(windows.map((window) => window.move('1')));
  });

  it('keep three wins at once', async () => {
    for (const window of windows) assert.equal(await window.wins(), 3);
  });

  it('stay cleared, and keep a finish 50 ms later, whichever write lands first', async () => {
    const [first, second] = windows;
    const { files } = first.machine;
    await second.nearlyWin();
    await first.send('clearRecords');
    files.isStuck = true;
    const clearing = first.app.receive({
      type: 'intent',
      serial: 0,
      snapshotRevision: first.snapshot.snapshotRevision,
      intent: { type: 'answer', choice: 0 },
    });
    await first.wait(50);
    files.isStuck = false;
    await second.move('1');
    files.recover();
    await clearing;
    for (const window of [...windows, await first.another()]) assert.equal(await window.wins(), 1);
  });

  it('keep a finish after a clearing, though the clock has gone back', async () => {
    const [first, second] = windows;
    await first.insist('clearRecords');
    first.machine.time -= 86_400_000;
    await second.restart();
    await second.nearlyWin();
    await second.move('1');
    assert.equal(await first.wins(), 1);
  });
});

describe('the upgrade from format 1', () => {
  it('moves the records into the log, and counts nothing twice from two windows or a stale memento', async () => {
    const first = upgraded();
    const { global } = first.machine;
    const second = new TestWindow({ machine: first.machine });
    await Promise.all([first.restart(), second.restart()]);
    await first.wait(2500);
    assert.deepEqual(global.keys().sort(), ['backup', 'digest', 'preferences', 'upgradedAs']);
    Object.assign(global.data, structuredClone(frozen.globalState));
    for (const window of [first, second, await first.another()])
      assert.deepEqual(await recordsOf(window), WHOLE);

    await first.insist('clearRecords');
    Object.assign(global.data, structuredClone(frozen.globalState));
    assert.deepEqual(await recordsOf(await first.another()), NONE);
  });

  it('counts nothing twice when a window of that release is still open, and plays one more game', async () => {
    const window = upgraded(({ scores }) => Object.assign(scores.pages[0], { games: 20, total: 800 }));
    await window.restart();
    await window.wait(2500);
    const { scores, tallies } = structuredClone(frozen.globalState);
    Object.assign(scores.pages[0], { games: 21, total: 840 });
    tallies.levels['connect-four/hard'].wins++;
    Object.assign(window.machine.global.data, { scores, tallies });
    assert.deepEqual(await recordsOf(await window.another()), { ...WHOLE, games: 21, wins: 2 });
  });

  it('adds new games to the old totals, and knows that the day’s deal was seen', async () => {
    const window = upgraded(({ scores }) => Object.assign(scores.pages[0], { games: 500, total: 20_000 }));
    await window.start();
    await window.build();
    const { games, mean } = window.statistics;
    assert.deepEqual([games, mean], [501, (20_000 + window.screen.view.score) / 501]);
    await window.send('daily');
    assert.equal(window.snapshot.question.text, 'You finished today’s Daily City, scoring 35.');
    await window.answer(0);
    assert.match(window.screen.practice, /second attempt/);
  });

  const damages = {
    'a high score dated 2026-2-9': ({ scores }) =>
      scores.pages[0].top.push({ ...scores.pages[0].top[0], id: 'x', date: '2026-2-9' }),
    'a day that scored −1': ({ daily }) => daily.days.push({ date: '2026-12-20', score: -1 }),
    'a streak that ends before it starts': ({ daily }) => daily.runs.push(['2026-12-20', '2026-12-10']),
    'a page with no rules': ({ scores }) => scores.pages.push({ games: 3 }),
    'a tally that is text': ({ tallies }) => (tallies.levels['battleship/best'] = 'three'),
  };
  for (const [what, spoil] of Object.entries(damages)) {
    it(`sets aside only ${what}, and says so once`, async () => {
      const window = upgraded(spoil);
      await window.restart();
      assert.equal(window.said, 'Kept aside 1 damaged record. Your other records are whole.');
      await window.wait(1000);
      await window.restart();
      assert.deepEqual([await recordsOf(window), window.errors.length], [WHOLE, 1]);
      assert.equal(window.machine.files.entries('aside').length, 1);
    });
  }

  it('recovers what the released version set aside whole', async () => {
    const window = upgraded((data) => {
      damages['a high score dated 2026-2-9'](data);
      data['aside.scores.1'] = data.scores;
      delete data.scores;
    });
    assert.deepEqual(await recordsOf(window), WHOLE);
  });

  it('says once that the scores are damaged while writes fail, and keeps them where they are', async () => {
    const window = upgraded((data) => (data.scores = 'lost'));
    const { files, global } = window.machine;
    files.failure = global.failure = 'the disk is full';
    await window.go('scores');
    await window.wait(60_000);
    assert.equal(window.errors.filter((text) => text.includes('damaged')).length, 1);
    assert.ok(
      window.messages.length < 9 && files.writes < 200,
      `${window.messages.length} snapshots, ${files.writes} writes`,
    );
    assert.equal(global.data.scores, 'lost');
  });
});

describe('records from a newer version', () => {
  it('stay where they are, through finishes and the merging of files', async () => {
    const scores = { version: 2, shape: 'unknown' };
    const line = '{"kind":"trophy","id":"a","at":5,"shape":"unknown"}';
    const window = upgraded((data) => (data.scores = scores));
    const { files, global } = window.machine;
    files.texts.set('records/0-newer.jsonl', `${line}\n`);
    for (let game = 0; game < 22; game++) {
      await window.nearlyWin();
      await window.move('1');
    }
    assert.ok(!files.texts.has('records/0-newer.jsonl') && files.logLines.includes(line));
    assert.deepEqual([global.data.scores, await window.wins(), window.errors], [scores, 22, []]);
  });
});

describe('a damaged line in the log', () => {
  it('is set aside alone and reported once, until Clear Records clears all that was set aside', async () => {
    const window = new TestWindow({ workspace: new MemoryMemento({ 'running.battleship': 'lost' }) });
    const { files } = window.machine;
    await window.nearlyWin();
    await window.move('1');
    const [path] = files.logFiles;
    files.texts.set(path, `{"kind":"result","id":"cut sh\n${files.texts.get(path)}`);
    window.errors = [];
    for (let start = 0; start < 2; start++) {
      await window.restart();
      await window.wait(1000);
    }
    assert.deepEqual([await window.wins(), window.errors.length], [1, 1]);
    await window.insist('clearRecords');
    await window.wait(1000);
    await window.restart();
    assert.deepEqual(
      files.logLines.map((line) => JSON.parse(line).kind),
      ['cleared-days'],
    );
    assert.deepEqual(
      window.workspace.keys().filter((key) => key.startsWith('aside')),
      [],
    );
  });
});

describe('a write that goes wrong', () => {
  const faults = {
    fails: (store) => (store.failure = 'the disk is full'),
    'never answers': (store) => (store.isStuck = true),
  };

  for (const [what, spoil] of Object.entries(faults)) {
    it(`keeps a finish whose write ${what}, says so once, and writes it when storage recovers`, async () => {
      const [window] = browserTabs();
      const stores = [window.machine.files, window.workspace, window.machine.global];
      await window.send('daily');
      await window.build(15);
      await window.nearlyWin();
      stores.forEach(spoil);
      await window.move('1');
      await window.send('daily');
      await window.build();
      await window.wait(60_000);
      assert.equal(window.errors.filter((text) => text.includes('could not be written')).length, 1);
      for (const store of stores) store.recover();
      await window.wait(10_000);
      const other = await window.another();
      assert.deepEqual([other.screen.daily.streak, await other.wins()], [1, 1]);
    });

    it(`keeps every move, with no alarm, when a memento’s write ${what}`, async () => {
      const [window] = browserTabs();
      await window.start();
      spoil(window.workspace);
      await window.build(4);
      await window.restart();
      assert.deepEqual([window.screen.view.turn, window.screen.practice, window.errors], [5, null, []]);
    });
  }

  it('leaves no timer once the tab is closed and all is written', async () => {
    const window = new TestWindow();
    await window.start();
    await window.build(2);
    await window.send('close');
    await window.wait(0);
    assert.equal(window.timers.size, 0);
  });
});
