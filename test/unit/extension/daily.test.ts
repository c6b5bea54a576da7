import assert from 'node:assert/strict';
import { formatCode } from '../../../src/engine/simp-city/sharing/code';
import { dailySeed } from '../../../src/engine/simp-city/daily';
import { CLASSIC } from '../../../src/engine/simp-city/rule-set';
import { dateOfDay, dayOfDate, PlayerClock } from '../../../src/extension/calendar';
import { dailyProgress } from '../../../src/extension/simp-city/streak';
import { Log } from '../../../src/extension/storage/log/log';
import { RESULT } from '../../../src/extension/storage/log/results';
import { because, TestWindow } from '../../support/window';

const [LOS_ANGELES, SYDNEY] = [-480, 660];
const HOUR = 3_600_000;
const noonOn = (date) => ({ time: Date.parse(`${date}T12:00Z`), utcOffset: 0 });

function logOf(...dates) {
  const log = new Log({ now: () => new Date(0) }, [RESULT]);
  for (const [index, date] of dates.entries()) {
    const game = {
      game: 'simp-city',
      options: CLASSIC,
      origin: { kind: 'daily', date },
      setup: null,
      moves: [],
    };
    const outcome = { kind: 'score', score: 40 + index };
    log.add(RESULT, `g${index}`, { ...game, outcome, finished: noonOn(date), practice: null });
  }
  return log;
}

async function playDaily(window, moment, utcOffset) {
  window.machine.time = Date.parse(moment);
  window.utcOffset = utcOffset;
  await window.send('daily');
  await window.build();
  return window.screen.records.daily.streak;
}

describe('the player’s date', () => {
  const zone = process.env.TZ;
  afterEach(() => (zone === undefined ? delete process.env.TZ : (process.env.TZ = zone)));

  const moments = [
    ['just before midnight', 'Europe/Paris', '2026-12-24T22:59:59.999Z', '2026-12-24'],
    ['at midnight', 'Europe/Paris', '2026-12-24T23:00:00Z', '2026-12-25'],
    ['far east', 'Pacific/Kiritimati', '2026-12-31T10:30:00Z', '2027-01-01'],
    ['far west, at the same moment', 'Pacific/Pago_Pago', '2026-12-31T10:30:00Z', '2026-12-30'],
    ['at the end of a 25-hour day', 'America/New_York', '2026-11-02T04:30:00Z', '2026-11-01'],
    ['after a 23-hour day', 'America/New_York', '2026-03-09T04:00:00Z', '2026-03-09'],
    ['on a day whose midnight is skipped', 'America/Sao_Paulo', '2018-11-04T03:00:00Z', '2018-11-04'],
  ];
  for (const [when, timeZone, moment, date] of moments) {
    it(`is right ${when}`, () => {
      process.env.TZ = timeZone;
      assert.equal(new PlayerClock(() => new Date(moment)).today(), date);
    });
  }

  const pages = {
    'time zone': (time) => ({ time, utcOffset: SYDNEY }),
    clock: (time) => ({ time: time + 24 * HOUR, utcOffset: 0 }),
  };
  for (const [what, clockAt] of Object.entries(pages)) {
    it(`goes by the page’s ${what}, even for a command that opens the page`, async () => {
      process.env.TZ = 'UTC';
      const window = new TestWindow();
      window.machine.time = Date.parse('2026-12-25T15:00Z');
      const command = window.app.command({ type: 'daily' });
      await window.wait(500);
      await window.app.receive({ type: 'ready', clock: clockAt(window.machine.time) });
      await command;
      assert.equal(window.screen.origin.date, '2026-12-26');
    });
  }
});

describe('the streak', () => {
  const streaks = [
    ['over a year’s end', ['2026-12-30', '2026-12-31', '2027-01-01'], '2027-01-01', 3],
    ['over a short February', ['2027-02-28', '2027-03-01'], '2027-03-01', 2],
    ['over two working weeks', ['2026-12-17', '2026-12-18', '2026-12-21', '2026-12-22'], '2026-12-22', 4],
    ['over a long weekend', ['2026-12-18', '2026-12-22'], '2026-12-22', 2],
    ['afresh after four missed days', ['2026-12-17', '2026-12-18', '2026-12-23'], '2026-12-23', 1],
    ['afresh when a leap day was the fourth', ['2028-02-26', '2028-03-02'], '2028-03-02', 1],
    ['after three missed days, with today still to play', ['2026-12-20', '2026-12-21'], '2026-12-25', 2],
    ['as ended after four', ['2026-12-19', '2026-12-20'], '2026-12-25', 0],
    ['whose gap was filled late', ['2026-12-23', '2026-12-25', '2026-12-24'], '2026-12-25', 3],
    ['after flying west to yesterday', ['2026-12-25', '2026-12-26'], '2026-12-25', 2],
    ['after the clock went back a day', ['2026-12-26'], '2026-12-25', 1],
    ['after flying back over two dates', ['2026-12-27'], '2026-12-25', 1],
    ['after a clock was wrongly far ahead', ['2026-12-24', '2030-01-01', '2026-12-25'], '2026-12-25', 2],
  ];
  for (const [what, dates, today, streak] of streaks)
    it(`is counted ${what}`, () => assert.equal(dailyProgress(logOf(...dates), today).streak, streak));

  it('can be longer than a year', () => {
    const dates = Array.from({ length: 400 }, (_, day) => dateOfDay(dayOfDate('2026-01-01') + day));
    assert.deepEqual(dailyProgress(logOf(...dates), dates.at(-1)), {
      streak: 400,
      longestStreak: 400,
    });
  });

  it('counts only the first finish', () => {
    const records = dailyProgress(logOf('2026-12-25', '2026-12-25'), '2026-12-25');
    assert.deepEqual(records, { streak: 1, longestStreak: 1 });
  });

  it('holds from Los Angeles to Sydney, 19 hours and two dates later, and counts only the days that were played', async () => {
    const window = new TestWindow();
    assert.equal(await playDaily(window, '2026-12-25T11:00-08:00', LOS_ANGELES), 1);
    window.machine.time += 19 * HOUR;
    window.utcOffset = SYDNEY;
    await window.go('menu');
    assert.deepEqual(window.screen.daily, { streak: 1, longestStreak: 1 });
    assert.equal(await playDaily(window, '2026-12-27T01:05+11:00', SYDNEY), 2);
    assert.equal(await playDaily(window, '2026-12-29T00:05+11:00', SYDNEY), 3);
  });

  it('holds when the clock goes back a day', async () => {
    const window = new TestWindow();
    for (const day of [25, 26]) await playDaily(window, `2026-12-${day}T12:00Z`, 0);
    assert.equal(await playDaily(window, '2026-12-25T13:00Z', 0), 2);
    assert.equal(await playDaily(window, '2026-12-27T12:00Z', 0), 3);
  });
});

describe('the Daily City', () => {
  let window;
  beforeEach(async () => {
    window = new TestWindow();
    await window.send('daily');
    await window.build(5);
  });

  async function saveAndExit() {
    await window.send('save');
    await window.send('exit');
  }

  it('is the same for two players, resumes, and counts for its own date past midnight', async () => {
    const other = new TestWindow();
    await other.send('daily');
    await other.build(5);
    await window.send('daily');
    assert.deepEqual([window.screen.view, window.screen.practice], [other.screen.view, null]);
    window.machine.time = new Date(2026, 11, 26, 0, 1).getTime();
    await window.build();
    assert.deepEqual(window.screen.records.daily, { streak: 1, longestStreak: 1 });
    await window.send('daily');
    await window.build();
    assert.deepEqual([window.screen.practice, window.screen.records.daily.streak], [null, 2]);
  });

  for (const [how, intent] of Object.entries({
    'the menu': 'daily',
    'its code': { type: 'playCode', text: formatCode({ rules: CLASSIC, seed: dailySeed('2026-12-25') }) },
  })) {
    it(`goes on from ${how} with the saved attempt, which is still ranked`, async () => {
      await saveAndExit();
      await window.send(intent);
      assert.deepEqual([window.snapshot.question, window.screen.view.turn], [null, 6]);
      await window.build();
      assert.equal(window.screen.records.place, 1);
    });
  }

  it('is kept by Exit, which asks nothing, and goes on ranked in another folder', async () => {
    await window.send('save');
    await window.build(1);
    await window.send('exit');
    assert.deepEqual([window.snapshot.question, window.screen.running.length], [null, 1]);
    const second = await window.another();
    await second.send('daily');
    assert.equal(second.screen.view.turn, 7);
    await second.build();
    assert.equal(second.screen.records.place, 1);
  });

  it('loads as a separate game once it has been finished', async () => {
    await window.send('save');
    await window.build();
    const { id, view } = window.screen;
    await window.send('load');
    assert.equal(window.screen.practice, because('its deal has been played before'));
    await window.send('daily');
    assert.deepEqual([window.screen.id, window.screen.view.score], [id, view.score]);
  });

  it('keeps its result on show after an undo from its ending', async () => {
    await window.build();
    const { id, view } = window.screen;
    await window.insist('undo');
    assert.deepEqual([window.screen.view.turn, window.screen.id === id], [16, false]);
    await window.go('menu');
    const { city, runningTurns } = window.screen.today;
    assert.deepEqual([city.score, city.isPractice, runningTurns.city], [view.score, false, null]);
  });

  const deadlines = [
    ['begun on its day, and finished on the next', 5, 1, null, 1],
    ['begun on its day, and finished two days later', 5, 2, because('its day is over'), 0],
    ['only looked at on its day, and played on the next', 0, 1, because('its day is over'), 0],
    ['only looked at on its day, and played four days later', 0, 4, because('its day is over'), 0],
  ];
  for (const [what, moves, days, practice, streak] of deadlines) {
    it(`is ${practice ? 'practice' : 'ranked'} if it is ${what}`, async () => {
      const player = new TestWindow();
      await player.send('daily');
      await player.build(moves);
      player.machine.time += days * 24 * HOUR;
      await player.build();
      assert.deepEqual([player.screen.practice, player.screen.records.daily.streak], [practice, streak]);
    });
  }

  it('is not restored days later if it was only looked at', async () => {
    await window.send({ type: 'daily', kind: 'island' });
    window.machine.time += 4 * 24 * HOUR;
    await window.restart();
    assert.deepEqual([window.screen.name, window.screen.running], ['menu', []]);
  });

  it('leaves the menu when its time is up, and is then found in the calendar', async () => {
    for (let day = 0; day < 13; day++) {
      window.machine.time += 24 * HOUR;
      await window.send('daily');
      await window.build(1);
    }
    await window.go('menu');
    assert.equal(window.screen.running.length, 2);
    await window.restart();
    await window.send({ type: 'go', to: { name: 'calendar', date: '2026-12-25' } });
    assert.equal(window.screen.day.runningTurns.city, 6);
    await window.send({ type: 'daily', date: '2026-12-25' });
    assert.deepEqual([window.screen.view.turn, window.screen.practice], [6, because('its day is over')]);
  });

  it('is not brought back by a window that was left in it while another finished it', async () => {
    window.app.setVisible(false);
    const other = await window.another();
    await other.send('daily');
    await other.build();
    other.machine.time += 4 * 24 * HOUR;
    await other.restart();
    await other.wait(0);
    assert.equal(other.machine.files.pathOf('running.simp-city.2026-12-25.city'), undefined);
    window.app.setVisible(true);
    await window.wait(0);
    assert.notEqual(window.screen.outcome, null);
    await window.send({ type: 'go', to: { name: 'calendar', date: '2026-12-25' } });
    assert.equal(window.screen.day.runningTurns.city, null);
  });

  it('is practice, with no code and a par of its own, if its draws are not those of its seed', async () => {
    const { setup, options } = window.machine.files.replace(
      'running.simp-city.2026-12-25.city',
      (record) => ({
        ...record,
        moves: [],
        setup: { ...record.setup, draws: record.setup.draws.toReversed() },
      }),
    );
    await window.restart();
    await window.build();
    assert.equal(window.screen.practice, because('its offers are not those that its code deals'));
    assert.deepEqual(window.workers.background.at(-1).jobs[0].dealt, { options, setup });
    await window.workers.answer({ par: 50 }, window.workers.background.at(-1));
    const [{ id }] = window.machine.files.entries('par');
    assert.doesNotMatch(`${id} ${window.screen.records.share}`, /SC\d-/);
    assert.equal(window.screen.records.rating.par, 50);
  });

  it('is practice on a day whose code was played long before, even after Clear Records', async () => {
    await window.insist({
      type: 'playCode',
      text: formatCode({ rules: CLASSIC, seed: dailySeed('2027-03-01') }),
    });
    await window.insist('clearRecords');
    await playDaily(window, '2027-03-01T12:00Z', 0);
    assert.match(window.screen.practice, /second attempt/);
  });

  it('is fresh on a menu that was open over midnight', async () => {
    await window.build();
    await window.go('menu');
    assert.notEqual(window.screen.today.city, null);
    window.machine.time += 13 * HOUR;
    await window.wait(2000);
    assert.equal(window.screen.today.city, null);
    assert.deepEqual(window.screen.daily, { streak: 1, longestStreak: 1 });
  });
});
