// Crashes, wrong clocks, and files that are slow, refused, damaged or left over.
import assert from 'node:assert/strict';
import { TestWindow } from '../../support/window';

async function win(window, games = 1) {
  for (let game = 0; game < games; game++) {
    await window.nearlyWin();
    await window.move('1');
  }
  return window.screen.id;
}

async function history(window) {
  await window.go('history');
  return window.screen.rows.map(({ id }) => id);
}

describe('a host that is killed around a daily’s last move', () => {
  it('has the result and the streak whenever the ending is shown, and else the last turn, still ranked', async () => {
    const outcomes = new Set();
    for (let operations = 0; operations < 16; operations++) {
      const window = new TestWindow();
      await window.send('daily');
      await window.build(15);
      window.operationsLeft = operations;
      await window.build(1);
      const wasShown = window.screen.outcome !== null;
      await window.restart();
      const isOver = window.screen.outcome !== null;
      outcomes.add(`${wasShown} ${isOver}`);
      await window.build();
      assert.deepEqual([window.screen.records.place, window.screen.records.daily.streak], [1, 1]);
      assert.equal((await history(await window.another())).length, 1);
    }
    assert.deepEqual([...outcomes], ['false false', 'false true', 'true true']);
  });

  it('has not forgotten the help if the undo itself was stored', async () => {
    const turns = new Set();
    for (let operations = 0; operations < 14; operations++) {
      const window = new TestWindow();
      await window.send('daily');
      await window.build(5);
      await window.send('undo');
      window.operationsLeft = operations;
      await window.answer(0);
      await window.restart();
      turns.add(window.screen.view.turn);
      if (window.screen.view.turn === 5) assert.match(window.screen.practice, /undone/);
    }
    assert.deepEqual([...turns], [6, 5]);
  });

  it('does not bring back a result that was cleared', async () => {
    const window = new TestWindow();
    await win(window);
    await window.insist('clearRecords');
    await window.restart();
    assert.deepEqual(await history(window), []);
  });
});

describe('a merged file that is cut short', () => {
  for (const wins of [20, 21]) {
    it(`counts its ${wins} readable games, is named once, and makes Export warn`, async () => {
      const window = new TestWindow();
      const { files } = window.machine;
      await win(window, 21);
      const [path] = files.logFiles;
      assert.match(path, /\.gz$/);
      // Cutting only the checksum leaves every line whole.
      files.texts.set(path, files.texts.get(path) + (wins === 21 ? '{' : ''));
      files.cutShort.set(path, 1);
      await window.start('connect-four');
      await window.wait(0);
      delete window.machine.global.data.backup;
      for (let start = 0; start < 2; start++) await window.restart();
      assert.equal(await window.wins(), wins);
      assert.deepEqual(window.errors, [
        `The file of records ${path.split('/')[1]} has been cut short or changed. The games that could be read from it still count.`,
      ]);
      await window.send('exportRecords');
      assert.match(
        window.said,
        /^Records exported, as a download called simp-city-records-[\d-]{10}\.jsonl\. Some of your records are damaged/,
      );
      await window.insist('clearRecords');
      assert.ok(!files.texts.has(path));
    });
  }
});

describe('files that misbehave', () => {
  it('do not multiply when they cannot be deleted', async () => {
    const window = new TestWindow();
    const { files } = window.machine;
    const { delete: remove } = files.api;
    files.api.delete = (path) =>
      path.startsWith('records/') ? Promise.reject(new Error('EPERM')) : remove(path);
    await win(window, 25);
    await window.insist('clearRecords');
    await win(window);
    await window.go('menu');
    await window.wait(600_000);
    assert.ok(files.logFiles.length <= 30, `${files.logFiles.length} files`);
    assert.deepEqual([await (await window.another()).wins(), window.errors], [1, []]);
  });

  it('hold one copy of a game, and raise no alarm, when each write takes five seconds', async () => {
    const window = new TestWindow();
    const { files } = window.machine;
    const { write } = files.api;
    files.api.write = async (path, text) => {
      await new Promise((run) => window.timers.add({ due: window.machine.time + 5000, run }));
      return write(path, text);
    };
    await window.send('daily');
    await window.build();
    await window.wait(600_000);
    assert.deepEqual([files.entries('result').length, window.errors], [1, []]);
    assert.ok(files.texts.size < 8, `${files.texts.size} files`);
  });

  it('raise no alarm when any one operation is refused', async () => {
    for (let refused = 0, made = Infinity; refused < made; refused++) {
      const window = new TestWindow();
      const { api } = window.machine.files;
      made = 0;
      for (const [name, operation] of Object.entries(api))
        api[name] = (...words) =>
          made++ === refused ? Promise.reject(new Error('EBUSY')) : operation(...words);
      await window.start('simp-city', {
        width: 2,
        height: 2,
        buildings: ['BCH', 'FAC', 'HSE', 'SHP', 'HWY'],
      });
      await window.build();
      await window.wait(1000);
      await window.restart();
      assert.deepEqual([(await history(window)).length, window.errors], [1, []]);
    }
  });
});

describe('a clock that was once in 2099', () => {
  async function in2099(window, act) {
    const { time } = window.machine;
    window.machine.time = Date.UTC(2099, 0);
    const result = await act();
    window.machine.time = time + 60_000;
    return result;
  }

  it('leaves later games in their true order, whichever window or machine played them', async () => {
    const [window, away] = [new TestWindow(), new TestWindow()];
    const other = await window.another();
    const ids = [await in2099(window, () => win(window))];
    for (const player of [window, other, away, window, other]) {
      away.machine.time = window.machine.time += 60_000;
      ids.unshift(await win(player));
    }
    await away.send('exportRecords');
    window.file = away.file;
    await window.insist('importRecords');
    assert.deepEqual(await history(window), ids);
  });

  it('lets Clear Records clear that game, and no later one', async () => {
    const window = new TestWindow();
    const other = await window.another();
    await in2099(window, () => win(window));
    await window.insist('clearRecords');
    const later = await win(other);
    await window.restart();
    assert.deepEqual(await history(window), [later]);
  });

  it('keeps a game after a clearing from that year', async () => {
    const window = new TestWindow();
    await in2099(window, () => window.insist('clearRecords'));
    const later = await win(window);
    assert.deepEqual(await history(await window.another()), [later]);
    await window.insist('clearRecords');
    assert.deepEqual(await history(await window.another()), []);
  });
});
