// A day with the Daily Island: the Today card, par, a friend's result, the ending, the calendar and the standings.
import assert from 'node:assert/strict';
import { dailyDeal, dailyIsland } from '../../src/engine/simp-city/daily';
import { findTwist } from '../../src/engine/simp-city/twists';
import { friendsResult, playedOut, signedResult, typed } from '../support/cities';
import { eventually } from '../support/eventually';
import { TODAY as date } from '../support/player';
import { usePage, WHOLE_PANE } from './harness/player';

const BOB = '<b>Bob</b>';

describe('the Daily Island', () => {
  const player = usePage();
  const daily = { kind: 'island', date };
  const { name, rules } = dailyIsland(date);
  const twist = findTwist(rules.twist).name;
  const moves = playedOut(dailyDeal(daily), 9);
  const [ann, bob] = [1, 2].map((seed) => friendsResult(daily, seed));
  const intents = moves.map((text) => ({ type: 'move', text }));
  const AGAINST_ANN = { type: 'playCode', text: ann.text };

  /** Checks the two least panes, and leaves a large one. */
  async function fits(what) {
    for (const [width, height] of [[300, 420], [480, 300], WHOLE_PANE]) {
      await player.resizePane(width, height);
      await player.glance(`island ${what} ${width}`);
      assert.deepEqual(
        await player.misfits('header, .board-frame, .panel'),
        [],
        `${what} in ${width}×${height}`,
      );
    }
  }

  async function paste(text) {
    await player.open('Play from Code', 'Game code');
    await player.page.keyboard.insertText(text);
    await player.press('Enter');
  }

  async function parOnShow() {
    return Number(/[Pp]ar (\d+)/.exec(await player.sees(/[Pp]ar \d+/))[1]);
  }

  async function share() {
    await player.sees('Share');
    await player.type('cZoë\n');
    await player.sees('Copied');
    return player.clipboard();
  }

  it('waits on the Today card, and looking at it costs nothing', async () => {
    await player.press('d');
    await player.sees(`${name} · Turn 1 of ${moves.length}`);
    await player.newCity();
    await player.press('0');
    await player.sees(new RegExp(`Today · .*${name}.*${moves.length} turns`));
    await player.isAccessible();
  });

  it('opens a friend’s result as the ranked attempt, with par and their score, and hides their city', async () => {
    await paste(ann.text);
    await player.sees(new RegExp(`Turn 1 of.* Par \\d+ Beat ${ann.score}`));
    await player.type(typed(moves.slice(0, -1)));
    await player.sees(`Turn ${moves.length} of`, { without: 'Practice' });
    assert.equal(await player.ui.locator('.city-picture:not(.twist-note *)').count(), 0);
  });

  it('keeps the attempt beside a new game, with a Continue line of its own', async () => {
    await player.given(AGAINST_ANN, ...intents.slice(0, -1));
    await player.open('New Game', 'Turn 1 of 16');
    await player.press('Escape');
    await player.sees('Continue: Simp City, turn 1');
    await player.button(`Continue: Simp City, today’s Daily Island, turn ${moves.length}`).click();
    await player.sees(`Turn ${moves.length} of`, { without: 'Practice' });
  });

  it('ends on the score against par and the rival, and shares no spoiler', async () => {
    await player.given(AGAINST_ANN, ...intents.slice(0, -1));
    const par = await parOnShow();
    await player.type(typed(moves.slice(-1)));
    const [, score] = /Score (\d+)/.exec(await player.sees(/City complete.*Score \d+/));
    await player.sees(
      new RegExp(
        `Par ${par} .*1-day streak These draws allowed \\S+ ${score - ann.score} ahead of your rival`,
      ),
    );
    assert.match(
      await share(),
      new RegExp(
        `^Simp City for VS Code · Daily Island ${date}\n${name} · ${twist}\nScore ${score} · Par ${par} ☆☆☆\n[🟩🟡🔶🔻]+\nBeat ‹Zoë› · SC4-\\S+$`,
        'u',
      ),
    );
    await player.isAccessible();
    await fits('ending');
  });

  it('gives the standings of a pasted chat, names its bad code, and keeps names as text', async () => {
    const [ann, bob, cy] = ['Ann', BOB, 'Cy'].map((name, at) =>
      signedResult(daily, at + 1, { name, player: at + 1 }),
    );
    await player.given({ type: 'playCode', text: ann.text }, ...intents);
    const shared = await share();
    await paste(
      `[09:14] Ann: ${ann.text}\n[09:20] ${BOB}: ${bob.text}\n[09:21] Cy: ${cy.text.slice(0, -2)}\nMe: ${shared}`,
    );
    await player.sees(/Standings.*Cy’s code SC4-/);
    assert.deepEqual((await player.ui.locator('ol .team-name').allInnerTexts()).sort(), [BOB, 'Ann', 'You']);
    await player.button(BOB).click();
    await player.reads(player.ui.locator('.team-pair'), new RegExp(`${BOB}\\s+${bob.score}`));
    await player.isAccessible();
  });

  it('shows the result on the card, and opens it again to share or review', async () => {
    await player.given(AGAINST_ANN, ...intents);
    await parOnShow();
    const shared = await share();
    await paste(bob.text);
    await player.sees('Standings');
    await player.open('Main Menu', /Daily Island Score \d+.*1-day streak/);
    await fits('played');
    await player.press('d');
    await player.sees(/City complete.*Place \d of 3.*Share/);
    await player.page.evaluate(() => navigator.clipboard.writeText(''));
    await player.button('Share').click();
    await eventually(async () => assert.equal(await player.clipboard(), shared));
    await player.press('r');
    await player.sees(/The largest fall/);
  });

  it('ranks it against par, and takes a name from High scores', async () => {
    await player.given(AGAINST_ANN, ...intents);
    await parOnShow();
    await player.open('High Scores', /No name \S+ −\d+/);
    await player.type('nZoë\n');
    await player.sees(new RegExp(`Zoë scored \\d+\\. Par was \\d+\\. ${name}`));
    await player.isAccessible();
    await player.glance('island scores');
  });

  it('shows the day’s stars in the calendar, and plays a past day as practice', async () => {
    await player.given(AGAINST_ANN, ...intents);
    await parOnShow();
    await player.open('Calendar', 'Daily streak: 1 day');
    const chosen = player.ui.locator('[role=gridcell][tabindex="0"]');
    assert.match(await chosen.getAttribute('aria-label'), /Daily Island \d+, 0 stars of 3$/);
    await player.isAccessible();
    await player.press('p');
    const past = '2026-11-30';
    await player.sees(new RegExp(`${dailyIsland(past).name}.*played as practice`));
    await player.press('Home', 'Escape');
    await player.sees('City complete');
    await paste(friendsResult({ kind: 'island', date: past }, 1).text);
    await player.sees(new RegExp(`Daily ${past} ?Practice Next star at \\S+ Par \\S+ Beat \\d+`));
    await fits('heading');
    await player.open('Calendar', 'Daily streak');
    await player.press('p', 'd');
    await player.sees(new RegExp(`Turn 1 of \\d+ [\\w -]+Daily ${past} ?Practice`));
  });

  it('deals the daily of the page’s date, where the host has another', async () => {
    await player.arrive({ time: '2026-12-26T12:00Z', timezoneId: 'Pacific/Kiritimati' });
    await player.open('Daily City', /Turn 1 of 16.*Daily 2026-12-27/);
  });

  it('starts a named island and a random one from Custom game', async () => {
    await player.open('Start New Custom Game', 'Random island');
    await player.glance('island custom');
    await player.button('Star Fort').click();
    await player.sees('Star Fort · Turn 1 of 20');
    await player.open('Start New Custom Game', 'Random island');
    await player.press('r');
    await player.sees(/Turn 1 of \d+ Score/);
    assert.ok((await player.labels('City')).some((label) => /water/.test(label)));
  });
});
