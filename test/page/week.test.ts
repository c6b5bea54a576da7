// A working week of dailies: the ending as a reward, the streak over a weekend, and a calendar that fills up.
import assert from 'node:assert/strict';
import { dailyIsland } from '../../src/engine/simp-city/daily';
import { builds, DAILY_ISLAND, firstBuilds, greedyBuilds, NEW_CITY } from './harness/games';
import { usePage } from './harness/player';

/** The advisor's own game on 2026-12-25. */
const WELL_PLAYED = '1E4 1D4 1E3 1A4 2B5 1D5 1A5 1E2 2D6 2A3 2D2 1B6 2C2 1C1 1C6 1C4 1B2 1A2';

describe('a working week', () => {
  const player = usePage();
  const starsOnShow = () => player.ui.locator('.reward .stars').getAttribute('aria-label');
  const badges = () => player.ui.locator('.city .points:visible').count();

  it('keeps the streak over a weekend, and fills the week, the calendar and the statistics', async () => {
    const endings = [];
    for (const day of [18, 21, 22, 23]) {
      await player.comesBackOn(`2026-12-${day}`);
      await player.given(DAILY_ISLAND, ...greedyBuilds());
      await player.sees(
        new RegExp(
          `Par \\d+.* ${endings.length + 1}-day streak.*Tomorrow: ${dailyIsland(`2026-12-${day + 1}`).name}`,
        ),
      );
      endings.push(`${await player.ui.locator('.reward h2').innerText()} ${await starsOnShow()}`);
    }
    assert.deepEqual(endings, [
      'A fine city 2 stars of 3',
      'A fine city 2 stars of 3',
      'You beat par! 3 stars and the crown',
      'A good start 1 star of 3',
    ]);

    await player.comesBackOn('2026-12-25');
    await player.sees('4-day streak');
    assert.equal(await player.ui.locator('.week-day.is-played').count(), 3);
    await player.isAccessible();
    await player.shot('menu');
    await player.given(DAILY_ISLAND, ...builds(WELL_PLAYED).slice(0, 12));
    await player.sees('Next star at 52 Par 69');
    await player.shot('island', 'island');
    await player.given(...builds(WELL_PLAYED).slice(12));
    await player.sees(/You matched par! Score 69.*5-day streak.*Share/);
    await player.isAccessible();
    await player.shot('ending');

    await player.press('Escape', '3');
    await player.sees('Daily streak: 5 days');
    assert.equal(await player.ui.locator('.day-sketch').count(), 5);
    await player.isAccessible();
    await player.shot('calendar');
    await player.press('a');
    await player.sees('Games 5');
    assert.deepEqual(await player.ui.locator('.star-spread strong').allInnerTexts(), [
      '1',
      '1',
      '2',
      '1',
      '0',
    ]);
    await player.shot('statistics');
  });

  it('keeps a finished city’s points away until they are pointed at, or the sums are asked for', async () => {
    await player.given(NEW_CITY, ...firstBuilds());
    await player.button('Review').focus();
    assert.equal(await badges(), 0);
    await player.cell('City', 'B2').hover();
    assert.equal(await badges(), 1);
    await player.press('4');
    await player.sees('Total');
    assert.equal(await badges(), 16);
  });

  it('leads from a first classic game to today’s island, and from that to the status bar', async () => {
    await player.given(NEW_CITY, ...firstBuilds());
    await player.sees('Today’s island: Oyster Lagoon');
    await player.press('d');
    await player.sees('Oyster Lagoon · Turn 1 of');
    await player.given(...greedyBuilds());
    await player.answer('Show each day’s island in the status bar?', 'y');
    await player.sees('will wait in the status bar', { without: 'status bar?' });
    await player.comesBackOn('2026-12-26');
    assert.equal(player.host.status.reminder.text, 'Daily Island');
  });

  it('keeps the menu’s released keys for the calendar and History', async () => {
    await player.press('c');
    await player.sees('December 2026');
    await player.press('Escape', 'h');
    await player.sees('No finished games yet');
  });

  it('starts the week on Monday in every locale, as the team’s table does', async () => {
    for (const locale of ['en-US', 'ar-EG']) {
      await player.arrive({ locale });
      await player.open('Calendar', 'Next month Mon ');
    }
  });
});
