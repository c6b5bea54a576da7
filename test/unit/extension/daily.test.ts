import assert from 'node:assert/strict';
import { dateOfDay, dayOfDate, localDate } from '../../../src/extension/records/calendar';
import { DailyLog } from '../../../src/extension/records/daily-log';
import { Store } from '../../../src/extension/storage/store';
import { MemoryMemento, TestWindow } from '../../support/window';

function logOf(...dates) {
  const log = new DailyLog(new Store(new MemoryMemento()), assert.fail);
  for (const date of dates) log.finish(date, 40);
  return log;
}

describe('the Daily City', () => {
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
    it(`goes by the player’s calendar ${when}`, () => {
      process.env.TZ = timeZone;
      assert.equal(localDate(new Date(moment)), date);
    });
  }

  const streaks = [
    ['over a year’s end', ['2026-12-30', '2026-12-31', '2027-01-01'], '2027-01-01', 3],
    ['over a short February', ['2027-02-28', '2027-03-01'], '2027-03-01', 2],
    ['that skipped a leap day', ['2028-02-28', '2028-03-01'], '2028-03-01', 1],
    ['over a clock change', ['2026-03-07', '2026-03-08', '2026-03-09'], '2026-03-09', 3],
    ['with today still to play', ['2026-12-23', '2026-12-24'], '2026-12-25', 2],
    ['after a missed day', ['2026-12-22', '2026-12-23'], '2026-12-25', 0],
    ['whose gap was filled late', ['2026-12-23', '2026-12-25', '2026-12-24'], '2026-12-25', 3],
    ['after flying west to yesterday', ['2026-12-25', '2026-12-26'], '2026-12-25', 2],
    ['after a clock was wrongly far ahead', ['2026-12-24', '2030-01-01', '2026-12-25'], '2026-12-25', 2],
  ];
  for (const [what, dates, today, streak] of streaks) {
    it(`counts a streak ${what}`, () => {
      process.env.TZ = 'America/New_York';
      assert.equal(logOf(...dates).standing(today).streak, streak);
    });
  }

  it('counts a streak longer than the days that it keeps', () => {
    const dates = Array.from({ length: 400 }, (_, day) => dateOfDay(dayOfDate('2026-01-01') + day));
    assert.deepEqual(logOf(...dates).standing(dates.at(-1)), { score: 40, streak: 400, longestStreak: 400 });
  });

  it('counts only the first finish', () => {
    const log = logOf('2026-12-25');
    log.finish('2026-12-25', 60);
    assert.deepEqual(log.standing('2026-12-25'), { score: 40, streak: 1, longestStreak: 1 });
  });

  it('is the same for two players, resumes, and counts for its own date past midnight', async () => {
    const [window, other] = [new TestWindow(), new TestWindow()];
    for (const each of [window, other]) {
      await each.send('daily');
      await each.build(5);
      await each.send('daily');
    }
    assert.deepEqual([window.screen.view, window.screen.practice], [other.screen.view, null]);
    window.now = new Date(2026, 11, 26, 0, 1);
    await window.build();
    assert.deepEqual(window.screen.standing.daily, { score: null, streak: 1, longestStreak: 1 });
    await window.send('daily');
    await window.build();
    assert.deepEqual([window.screen.practice, window.screen.standing.daily.streak], [null, 2]);
  });
});
