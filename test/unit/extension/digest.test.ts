// The digest, which carries the streak between machines and past an uninstall. Settings Sync is modelled.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { mergeDigests } from '../../../src/extension/simp-city/digest';
import { runs } from '../../support/runs';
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
  await window.workers.answer({ par: score }, window.workers.background.at(-1));
  await window.go('menu');
  return score;
}

describe('the digest', () => {
  let home, work;
  beforeEach(async () => {
    [home, work] = [new TestWindow(), new TestWindow()];
    await work.restart();
  });

  it('brings back the streak, the calendar and the name with no files and no backup', async () => {
    await playOn(home, '2026-12-24');
    const score = await playOn(home, '2026-12-25', ISLAND);
    await home.send({ type: 'name', text: 'Zoë' });
    const before = home.screen.today.island;
    home.machine.files.texts.clear();
    delete home.machine.global.data.backup;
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

  const clocks = { 'the same clock': 0, 'a clock that is a year fast': 365 * 86_400_000 };
  for (const [what, lead] of Object.entries(clocks)) {
    it(`takes a day that the other machine plays after a clearing with ${what}, and no day that was cleared`, async () => {
      await playOn(work, '2026-12-24');
      await sync(work, home);
      home.utcOffset = -720;
      home.machine.time = new Date('2026-12-25T08:00').getTime() + lead;
      await home.insist('clearRecords');
      const score = await playOn(work, '2026-12-25', ISLAND);
      [home.machine.time, home.utcOffset] = [work.machine.time, work.utcOffset];
      await sync(work, home);
      await home.go('menu');
      const { week, today } = home.screen;
      assert.deepEqual([week.at(-2).isInStreak, today.isInStreak, today.island.score], [false, true, score]);
    });
  }

  it('makes practice of a daily that was begun with a hint on the other machine', async () => {
    await home.send(ISLAND);
    await home.insist('hint');
    await home.wait(0);
    await sync(home, work);
    await work.send(ISLAND);
    assert.match(work.screen.practice, /second attempt/);
  });

  it('leaves the first attempt ranked, whatever a later one does', async () => {
    await home.send('daily');
    await home.build(3);
    await sync(home, work);
    await playOn(work, '2026-12-25');
    await sync(work, home);
    await home.build();
    assert.deepEqual([work.screen.today.city.isPractice, home.screen.practice], [true, null]);
  });

  it('settles when two machines hold one player ID with different times', async () => {
    for (const [at, window] of [home, work].entries()) {
      const line = JSON.stringify({ kind: 'own-id', id: '7', at, player: 7 });
      window.machine.files.texts.set('records/0-id.jsonl', line);
      await playOn(window, '2026-12-25');
    }
    const writes = () => home.machine.global.writes + work.machine.global.writes;
    const counts = [];
    for (let round = 0; round < 5; round++) {
      await sync(work, home);
      await sync(home, work);
      counts.push(writes());
    }
    assert.deepEqual([counts[4] - counts[0], digestOf(work).id], [0, { player: 7, at: 0 }]);
  });

  it('carries a corrected name to the other machine', async () => {
    for (const text of ['Kti', 'Kit']) {
      await home.send({ type: 'name', text });
      await home.wait(0);
      await sync(work, home);
      await sync(home, work);
    }
    await work.go('scores');
    assert.equal(work.screen.lastName, 'Kit');
  });

  it('merges with another to the same one in either order, and then stays the same', () => {
    const key = fc.constantFrom('2026-12-24 city', '2026-12-24 island', '2026-12-25 city');
    const score = fc.record({
      score: fc.nat(2),
      par: fc.constantFrom(undefined, 1, 2),
      isPractice: fc.boolean(),
    });
    const digest = fc.record({
      months: fc.dictionary(fc.constantFrom('2026-11', '2026-12'), fc.nat(7)),
      scores: fc.dictionary(key, score),
      seen: fc.uniqueArray(key),
      name: fc.option(fc.record({ name: fc.constantFrom('a', 'b'), nameRevision: fc.nat(1) }), {
        nil: undefined,
      }),
      id: fc.option(fc.record({ player: fc.nat(1), at: fc.nat(1) }), { nil: undefined }),
    });
    fc.assert(
      fc.property(digest, digest, (one, other) => {
        const merged = mergeDigests(one, other);
        for (const again of [
          mergeDigests(other, one),
          mergeDigests(merged, one),
          mergeDigests(other, merged),
        ])
          assert.equal(JSON.stringify(again), JSON.stringify(merged));
      }),
      runs(300),
    );
  });

  it('stays under 10 KB after thirty years of both dailies, with the longest name', async () => {
    const dates = Array.from({ length: 11_000 }, (_, day) => dateOfDay(dayOfDate('2026-12-25') - day));
    const score = { score: 100, par: 100, isPractice: false };
    const lines = dates.flatMap((date, at) => [
      { kind: 'synced-day', id: date, at },
      ...(at < 200 ? ['city', 'island'] : []).map((kind) => ({
        kind: 'synced-score',
        id: `${date} ${kind}`,
        at,
        ...score,
      })),
    ]);
    work.machine.files.texts.set(
      'records/0-long.jsonl',
      lines.map((line) => JSON.stringify(line)).join('\n'),
    );
    await work.send({ type: 'name', text: `李${'\u20D7'.repeat(19)}`.repeat(20) });
    await work.go('menu');
    assert.equal(digestOf(work).name.name.length, 400);
    assert.ok(Buffer.byteLength(JSON.stringify(digestOf(work))) < 10_000);
    await home.restart();
    await sync(work, home);
    await home.send({ type: 'go', to: { name: 'calendar', date: '2020-02-29' } });
    assert.ok(home.screen.daily.streak > 5000 && home.screen.day.isInStreak);
  });

  it('is replaced if it is damaged, and left alone if it is a newer version’s', async () => {
    for (const [value, version] of [
      [{ version: 2, months: 7 }, 2],
      [{ version: 3 }, 3],
    ]) {
      home.machine.global.data[SYNCED_KEY] = value;
      await playOn(home, `2026-12-2${version}`);
      assert.deepEqual([digestOf(home).version, Boolean(digestOf(home).scores)], [version, version === 2]);
    }
  });
});
