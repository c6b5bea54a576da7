// What an ending offers besides the score, and where Records opens.
import assert from 'node:assert/strict';
import { dailyIsland } from '../../../src/engine/simp-city/daily';
import { TestWindow } from '../../support/window';

const ISLAND = { type: 'daily', kind: 'island' };
const CLASSIC_GAME = { type: 'start', game: 'simp-city' };
const DAY_MS = 86_400_000;

describe('an ending', () => {
  let window;
  beforeEach(() => (window = new TestWindow()));

  async function finish(intent) {
    await window.insist(intent);
    await window.build();
    return window.screen.records;
  }

  it('offers today’s island after a first classic game, and not after a second', async () => {
    const { name, isToday } = (await finish(CLASSIC_GAME)).nextIsland;
    assert.deepEqual([name, isToday], [dailyIsland('2026-12-25').name, true]);
    assert.equal((await finish(CLASSIC_GAME)).nextIsland, null);
  });

  it('shows only the outline of tomorrow’s island after a daily', async () => {
    const { name, isToday, outline } = (await finish(ISLAND)).nextIsland;
    assert.deepEqual([name, isToday], [dailyIsland('2026-12-26').name, false]);
    assert.deepEqual(new Set(outline.squares), new Set(['land', 'water']));
  });

  for (const isWanted of [true, false, undefined])
    it(`asks about the status bar after the first daily alone, when the answer is ${isWanted}`, async () => {
      assert.equal((await finish(CLASSIC_GAME)).asksAboutReminder, false);
      assert.equal((await finish(ISLAND)).asksAboutReminder, true);
      if (isWanted !== undefined) await window.send({ type: 'chooseReminder', isWanted });
      assert.equal(window.screen.records.asksAboutReminder, isWanted === undefined);
      assert.equal(window.wantsReminders, isWanted === true);
      window.machine.time += DAY_MS;
      await window.restart();
      assert.equal((await finish(ISLAND)).asksAboutReminder, false);
    });

  it('calls a place an achievement only in the top third, with a game beaten', async () => {
    const seen = [];
    for (let games = 1; games <= 12; games++) {
      const { place, isAchievement } = await finish(CLASSIC_GAME);
      assert.ok(!isAchievement || (place < games && place <= Math.ceil(games / 3)), `${place} of ${games}`);
      assert.ok(isAchievement || place !== 1 || games === 1, `${place} of ${games}`);
      seen.push(isAchievement);
    }
    assert.deepEqual(new Set(seen), new Set([false, true]));
  });

  it('leads to Records on the tab for what is played most, and Back returns from any tab', async () => {
    const opensOn = async () => (await window.send('records'), window.screen.name);
    assert.equal(await opensOn(), 'scores');
    await finish(ISLAND);
    assert.equal(await opensOn(), 'calendar');
    for (let game = 0; game < 2; game++) {
      await window.nearlyWin();
      await window.move('1');
    }
    assert.equal(await opensOn(), 'history');
    for (const { route } of window.snapshot.tabs) await window.send({ type: 'showTab', to: route });
    await window.send('back');
    assert.equal(window.screen.game, 'connect-four');
  });

  it('is listed in History under the colour that won', async () => {
    await window.start('connect-four', { opponent: 'friend', colours: ['Green', 'Yellow'], starter: 0 });
    await window.move(...'1212121');
    await window.go('history');
    assert.equal(window.screen.rows[0].result, 'Green won');
  });
});
