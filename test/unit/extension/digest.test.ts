// The digest, which carries the streak between machines and past an uninstall. Settings Sync is modelled.
import assert from 'node:assert/strict';
import { dateOfDay, dayOfDate } from '../../../src/extension/calendar';
import { SYNCED_KEY } from '../../../src/extension/storage/backend';
import { TestWindow } from '../../support/window';

const ISLAND = { type: 'daily', kind: 'island' };

const digestOf = (window) => window.machine.global.get(SYNCED_KEY);

/** As Settings Sync does when both sides have changed: the other's value wins whole, and comes with no event. */
async function sync(from, to) {
  to.machine.global.data[SYNCED_KEY] = structuredClone(digestOf(from));
  await to.app.receive({ type: 'focus', focus: 'page' });
  await to.wait(0);
}

async function playOn(window, date, intent = 'daily') {
  window.machine.time = new Date(`${date}T12:00`).getTime();
  await window.send(intent);
  await window.build();
  const { score } = window.screen.view;
  await window.workers.answer({ par: score, greedy: score - 10 }, window.workers.background.at(-1));
  await window.go('menu');
  return score;
}

describe('the digest', () => {
  let home, work;
  beforeEach(async () => {
    [home, work] = [new TestWindow(), new TestWindow()];
    await work.restart();
  });

  it('brings back the streak, the calendar and the name after the files are deleted', async () => {
    await playOn(home, '2026-12-24');
    const score = await playOn(home, '2026-12-25', ISLAND);
    await home.send({ type: 'name', text: 'Zoë' });
    const before = home.screen.today.island;
    home.machine.files.texts.clear();
    delete home.machine.global.data.preferences;
    await home.restart();
    await home.go('calendar');
    const { daily, day, month } = home.screen;
    assert.deepEqual([daily.streak, day.island, month[23].city !== null], [2, before, true]);
    assert.equal(before.rating.par, score);
    await home.go('scores');
    assert.equal(home.screen.lastName, 'Zoë');
  });

  it('merges two machines’ days by union, whichever side wins the sync, and then stops writing', async () => {
    await playOn(home, '2026-12-23');
    await playOn(work, '2026-12-24');
    await playOn(home, '2026-12-25');
    work.machine.time = home.machine.time;
    await sync(home, work);
    await sync(work, home);
    assert.deepEqual([home.screen.daily.streak, work.screen.daily.streak], [3, 3]);
    const writes = () => [home, work].map(({ machine }) => machine.global.writes);
    const before = writes();
    for (const [from, to] of [
      [home, work],
      [work, home],
    ])
      await sync(from, to);
    await home.wait(10_000);
    assert.deepEqual([writes(), digestOf(home)], [before, digestOf(work)]);
  });

  it('does not rank a daily again on the other machine, nor remind of it', async () => {
    const score = await playOn(home, '2026-12-25', ISLAND);
    work.wantsReminders = true;
    await sync(home, work);
    assert.equal(work.status.reminder, undefined);
    await work.send(ISLAND);
    assert.equal(work.snapshot.question.text, `You finished today’s Daily Island, scoring ${score}.`);
    await work.answer(0);
    assert.match(work.screen.practice, /second attempt/);
  });

  it('makes practice of an attempt that was under way when the other machine’s finish arrived', async () => {
    await work.send('daily');
    await work.build(3);
    await playOn(home, '2026-12-25');
    await sync(home, work);
    await work.build();
    assert.equal(work.statistics.games, 0);
  });

  it('does not undo Clear Records, and takes nothing from the other machine', async () => {
    await playOn(home, '2026-12-25');
    await sync(home, work);
    await home.insist('clearRecords');
    await sync(home, work);
    await sync(work, home);
    assert.deepEqual([home.screen.daily.streak, work.screen.daily.streak], [0, 1]);
  });

  it('stays under 10 KB after thirty years of both dailies, with the longest name', async () => {
    const dates = Array.from({ length: 11_000 }, (_, day) => dateOfDay(dayOfDate('2026-12-25') - day));
    const score = { score: 100, par: { par: 100, greedy: 100 }, isPractice: false };
    const lines = dates.flatMap((date, at) => [
      { kind: 'synced-day', id: date, at },
      ...(at < 200 ? ['city', 'island'] : []).map((kind) => ({
        kind: 'synced-score',
        id: `${date} ${kind}`,
        at,
        ...score,
      })),
    ]);
    work.machine.files.texts.set('log/long.jsonl', lines.map((line) => JSON.stringify(line)).join('\n'));
    await work.send({ type: 'name', text: `李${'\u20D7'.repeat(19)}`.repeat(20) });
    await work.go('menu');
    assert.equal(digestOf(work).name.length, 400);
    assert.ok(Buffer.byteLength(JSON.stringify(digestOf(work))) < 10_000);
    await home.restart();
    await sync(work, home);
    await home.send({ type: 'go', to: { name: 'calendar', date: '2020-02-29' } });
    assert.ok(home.screen.daily.streak > 5000 && home.screen.day.isInStreak);
  });

  it('is replaced if it is damaged, and left alone if it is a newer version’s', async () => {
    for (const [value, version] of [
      [{ version: 1, months: 7 }, 1],
      [{ version: 2 }, 2],
    ]) {
      home.machine.global.data[SYNCED_KEY] = value;
      await playOn(home, `2026-12-2${version}`);
      assert.deepEqual([digestOf(home).version, Boolean(digestOf(home).scores)], [version, version === 1]);
    }
  });
});
