// The Daily Island, par, the calendar and the ranked attempt.
import assert from 'node:assert/strict';
import { formatCode } from '../../../src/engine/simp-city/sharing/code';
import { dailyDeal, dailyIsland } from '../../../src/engine/simp-city/daily';
import { turnsOf } from '../../../src/engine/simp-city/rule-set';
import { localDate } from '../../../src/extension/calendar';
import { because, TestWindow } from '../../support/window';

const TODAY = '2026-12-25';
const DAY = 86_400_000;
const ISLAND = { type: 'daily', kind: 'island' };

describe('a day’s island', () => {
  let window;
  const parWorker = () => window.workers.background.at(-1);
  const givePar = async (par) => {
    await window.workers.answer({ par }, parWorker());
    await window.wait(0);
  };
  const grade = async () => {
    const steps = window.screen.view.picture.tiles
      .slice(0, window.screen.view.turns)
      .map(() => ({ grade: 'best' }));
    await window.workers.answer({ progress: 1, steps, overview: null });
    await window.wait(0);
  };
  /** Finishes the game on screen this far from par. */
  async function finish(gap = 0) {
    await window.build();
    await givePar(window.screen.view.score - gap);
    return window.screen.view.score;
  }
  beforeEach(async () => {
    window = new TestWindow();
    await window.go('menu');
  });

  it('is on the menu before and after it is played, and shares one streak with the Daily City', async () => {
    const { name, rules } = dailyIsland(TODAY);
    const { islandName, turns, island } = window.screen.today;
    assert.deepEqual([islandName, turns, island], [name, turnsOf(rules), null]);
    await window.send(ISLAND);
    const score = await finish(-3);
    await window.go('menu');
    const rating = { par: score + 3, stars: 2, hasCrown: false };
    assert.deepEqual(window.screen.today.island, { score, rating, isPractice: false, hasMedal: false });
    assert.equal(window.screen.today.city, null);
    assert.equal(window.screen.today.picture.tiles.filter(Boolean).length >= turns, true);
    window.machine.time += DAY;
    for (const intent of ['daily', ISLAND]) {
      await window.send(intent);
      await finish();
      assert.deepEqual([window.screen.practice, window.screen.records.daily.streak], [null, 2]);
    }
  });

  describe('par', () => {
    it('has a worker of its own, which a hint and a move leave alone, and is kept', async () => {
      await window.send(ISLAND);
      assert.equal(window.screen.targets.rating, null);
      await window.insist('hint');
      assert.equal(window.workers.current.jobs[0].kind, 'advice');
      await window.build(2);
      assert.deepEqual(
        window.workers.background.map(({ isAlive }) => isAlive),
        [true],
      );
      await givePar(61);
      assert.equal(parWorker().jobs.at(-1).kind, 'best');
      await window.workers.answer({ total: 70, moves: [] }, parWorker());
      assert.deepEqual([window.screen.targets.rating.par, parWorker().isAlive], [61, false]);
      await window.restart();
      await window.wait(0);
      assert.deepEqual([window.screen.targets.rating.par, window.workers.background.length], [61, 1]);
    });

    it('is not worked on while the tab is hidden', async () => {
      await window.send('daily');
      window.app.setVisible(false);
      await window.wait(1000);
      assert.deepEqual([parWorker().isAlive, window.timers.size], [false, 0]);
      window.app.setVisible(true);
      await window.wait(0);
      assert.equal(parWorker().isAlive, true);
    });

    it('starts halfway through any other game, and is shown only at its end', async () => {
      await window.start();
      await window.build(8);
      assert.deepEqual(window.workers.background, []);
      await window.build(1);
      await givePar(20);
      assert.equal(window.screen.targets.rating, null);
      await window.build();
      const { rating, nextGoal } = window.screen.records;
      assert.deepEqual([rating, nextGoal], [{ par: 20, stars: 3, hasCrown: true }, null]);
      assert.deepEqual(window.statistics.gaps, [window.screen.view.score - 20]);
    });

    it('is made up for a daily that was left before it came', async () => {
      await window.send(ISLAND);
      await window.build();
      await window.go('menu');
      await window.restart();
      await window.wait(0);
      assert.equal(window.screen.today.island.rating, null);
      await givePar(70);
      assert.equal(window.screen.today.island.rating.par, 70);
    });

    it('is given up after two crashes, which the player is told', async () => {
      await window.send(ISLAND);
      for (let crash = 0; crash < 2; crash++) {
        parWorker().receive({ type: 'failed', details: 'out of memory' });
        await window.wait(0);
      }
      assert.match(window.said, /Par could not be worked out/);
      assert.equal(window.workers.background.length, 2);
    });
  });

  it('can be shared once it is graded, and at once when it is opened again beside a running game', async () => {
    await window.send(ISLAND);
    const score = await finish();
    assert.equal(window.screen.records.share, null);
    await grade();
    const { share } = window.screen.records;
    assert.match(
      share,
      new RegExp(`^Simp City for VS Code · Daily Island ${TODAY}\n.*\nScore ${score} · Par ${score} ★★★\n🟩`),
    );
    await window.start();
    await window.build(3);
    await window.restart();
    await window.send(ISLAND);
    assert.deepEqual([window.snapshot.question, window.screen.records.share], [null, share]);
    await window.send('exit');
    assert.deepEqual(
      window.screen.running.map(({ label }) => label),
      ['Simp City, turn 4'],
    );
  });

  it('is shared without grades if the review is cancelled', async () => {
    await window.send(ISLAND);
    await finish();
    await window.send('stopThinking');
    assert.match(window.screen.records.share, /★\nBeat it with SC4-/);
  });

  it('ranks daily and random islands together by their gaps to par, and a named one alone', async () => {
    for (const [intent, gap] of [
      [ISLAND, -4],
      ['island', 2],
      ['island', -9],
    ]) {
      await window.send(intent);
      await finish(gap);
    }
    await window.send({ type: 'island', preset: 'star-fort' });
    await finish();
    await window.send({ type: 'go', to: { name: 'scores', ruleSet: 'islands' } });
    const { highScores, ruleSets, statistics } = window.screen;
    assert.deepEqual(
      highScores.map(({ score, rating }) => score - rating.par),
      [2, -4, -9],
    );
    assert.deepEqual(statistics.gaps, [-4, 2, -9]);
    assert.deepEqual(
      ruleSets.map(({ name }) => name),
      ['Classic 4×4', 'Star Fort', 'Islands'],
    );
    await window.send({ type: 'name', text: 'Ada', id: highScores[1].id });
    assert.deepEqual(
      window.screen.highScores.map(({ name }) => name),
      [null, 'Ada', null],
    );
    assert.equal(window.screen.lastName, 'Ada');
  });

  it('is practice from the calendar, where it mends no streak, and cannot be played early', async () => {
    await window.send({ ...ISLAND, date: '2026-12-26' });
    assert.equal(window.said, 'The deal for 2026-12-26 opens on that day.');
    await window.send({ ...ISLAND, date: '2026-12-24' });
    assert.equal(window.screen.practice, because('its day is over'));
    const score = await finish();
    await window.send({ type: 'go', to: { name: 'calendar', date: '2026-12-24' } });
    const { month, day, daily } = window.screen;
    assert.deepEqual([month.length, day.date, daily.streak], [31, '2026-12-24', 0]);
    assert.deepEqual(month[23].island, {
      score,
      rating: { par: score, stars: 3, hasCrown: false },
      isPractice: true,
      hasMedal: false,
    });
    await window.send({ type: 'go', to: { name: 'calendar', date: '2027-01-01' } });
    assert.equal(window.screen.day.date, TODAY);
  });

  describe('’s ranked attempt', () => {
    it('outlasts being opened and left', async () => {
      for (const intent of [ISLAND, { type: 'start', game: 'simp-city' }, ISLAND]) await window.send(intent);
      assert.deepEqual([window.snapshot.question, window.screen.practice], [null, null]);
    });

    it('does not outlast a hint on its first turn', async () => {
      for (const intent of [ISLAND, 'hint', 'exit', ISLAND]) await window.insist(intent);
      assert.equal(window.screen.practice, because('a hint was used'));
    });

    it('is one game in two folders that each open it and then play', async () => {
      const other = await window.another();
      for (const each of [window, other]) await each.send(ISLAND);
      await window.build(3);
      await other.app.receive({ type: 'focus', focus: 'page' });
      await other.wait(0);
      await other.build(1);
      assert.deepEqual([other.screen.view.turn, other.screen.practice], [5, null]);
    });

    it('has a Continue line of its own in every folder, whatever else is started or loaded', async () => {
      await window.start();
      await window.send('save');
      for (const [intent, turns] of [
        ['daily', 15],
        [ISLAND, 2],
        ['load', 1],
      ]) {
        await window.send(intent);
        assert.equal(window.snapshot.question, null);
        await window.build(turns);
      }
      window.machine.time += DAY;
      await window.send(ISLAND);
      await window.go('menu');
      const dailies = [
        'today’s Daily Island, turn 1',
        'yesterday’s Daily Island, turn 3',
        'yesterday’s Daily City, turn 16',
      ];
      const lines = ({ screen }) => screen.running.map(({ label }) => label.replace('Simp City, ', ''));
      assert.deepEqual(lines(window), [dailies[0], 'turn 2', ...dailies.slice(1)]);
      const other = await window.another({ hasFolder: false });
      assert.deepEqual(lines(other), dailies);
      const { game, slot } = other.screen.running[2];
      await other.send({ type: 'go', to: { name: 'game', game, slot } });
      await other.build();
      assert.deepEqual([other.screen.records.place, other.screen.records.daily.streak], [1, 1]);
    });

    it('lapses with its day if it was only looked at', async () => {
      await window.send(ISLAND);
      window.machine.time += DAY;
      await window.go('menu');
      assert.deepEqual(window.screen.running, []);
      await window.send({ ...ISLAND, date: TODAY });
      assert.equal(window.screen.practice, because('its day is over'));
    });

    it('goes on after tomorrow’s code has been played', async () => {
      await window.send(ISLAND);
      await window.build(7);
      await window.insist({
        type: 'playCode',
        text: formatCode(dailyDeal({ kind: 'island', date: '2026-12-26' })),
      });
      await window.build(1);
      await window.send(ISLAND);
      assert.deepEqual([window.screen.view.turn, window.screen.practice], [8, null]);
    });

    it('is not replaced by another save unasked', async () => {
      await window.send(ISLAND);
      await window.build(2);
      for (const intent of ['save', { type: 'start', game: 'simp-city' }, 'save']) await window.send(intent);
      assert.match(window.snapshot.question.text, /replace the saved one .*today’s Daily Island, turn 3/);
    });

    it('is not used up unasked by tomorrow’s code', async () => {
      await window.send({
        type: 'playCode',
        text: formatCode(dailyDeal({ kind: 'island', date: '2026-12-26' })),
      });
      assert.match(window.snapshot.question.text, /tomorrow’s Daily Island/);
      await window.answer(null);
      window.machine.time += DAY;
      await window.send(ISLAND);
      assert.equal(window.screen.practice, null);
    });
  });

  it('waits in the status bar by the player’s last known zone, when the server is a day away', async () => {
    // Noon here is another date fourteen hours east, or failing that twelve hours west.
    const dateAt = (offset) => localDate({ time: window.machine.time, utcOffset: offset });
    window.utcOffset = [840, -720].find((offset) => dateAt(offset) !== TODAY);
    await window.restart();
    window.wantsReminders = true;
    window.boot();
    await window.app.refresh();
    assert.match(
      window.status.reminder.tooltip,
      new RegExp(`^${dailyIsland(dateAt(window.utcOffset)).name} is`),
    );
  });

  it('waits in the status bar only when asked, with no worker or timer, until it is begun', async () => {
    assert.equal(window.status.reminder, undefined);
    window.wantsReminders = true;
    window.boot();
    await window.app.refresh();
    assert.match(window.status.reminder.tooltip, new RegExp(`^${dailyIsland(TODAY).name} is waiting`));
    assert.deepEqual([window.timers.size, window.workers.all, window.workers.background], [0, [], []]);
    window.app.opened();
    await window.send(ISLAND);
    await window.build(1);
    assert.equal(window.status.reminder, undefined);
    window.machine.time += DAY;
    await window.app.refresh();
    assert.equal(window.status.reminder.text, 'Daily Island');
  });
});
