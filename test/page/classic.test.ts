// A classic game, from its first refusal to its last move.
import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { buildOn, cityOnShow, finishCity } from '../support/moves';
import { builds, firstBuilds, NEW_CITY, PINNED_CITY } from './harness/games';
import { usePage } from './harness/player';

describe('a classic game', () => {
  const player = usePage();
  const atTurnSix = () => player.given(PINNED_CITY, ...builds('2a2 2a3 2a1 1b2 2b3'));

  it('refuses each kind of bad square with its own message, and changes nothing', async () => {
    await player.given(NEW_CITY, ...builds('1b2'));
    const before = await cityOnShow(player);
    const refusals = {
      b2: 'B2 already has a',
      d4: 'D4 is not next to a building',
      a10: '“A10” is off the board',
      '<b>0': '“<b>0” is not a square',
    };
    await player.press('1');
    for (const [text, message] of Object.entries(refusals)) {
      await player.type(`${text}\n`);
      await player.reads(player.ui.getByRole('log'), new RegExp(message));
    }
    await player.isAccessible();
    await player.cell('City', 'A4').click();
    await player.reads(player.ui.getByRole('log'), /A4 is not next to a building/);
    assert.deepEqual(await cityOnShow(player), before);
  });

  it('takes a mistyped letter as part of a square, and a new try that starts with 1 or 2', async () => {
    await player.given(NEW_CITY, ...builds('1b2'));
    const second = /Build a (\w+)/.exec(await player.button('Build a').nth(1).innerText())[1];
    await player.type('k10\n');
    await player.reads(player.ui.getByRole('log'), /“K10” is off the board/);
    await player.type('2b3\n');
    await player.sees(`Built a ${second} at B3`);
  });

  it('shows what a square would add, the ghost, and why a tile scores', async () => {
    await player.given(PINNED_CITY);
    await player.type('2a2\n2a4');
    await player.press('Escape');
    await player.type('2a3\n2a1\n1b2\n2b3\n');
    await player.sees('Turn 6 of 16');
    await player.cell('City', 'B1').hover();
    await player.sees('B1, empty. A House here adds 4 points. It scores 3 itself. The House at B2 gains 1.');
    assert.equal(await player.cell('City', 'B1').innerText(), '+4');
    assert.equal(await player.cell('City', 'B1').locator('.ghost').count(), 1);
    assert.equal(await player.cell('City', 'B2').locator('.change').getAttribute('data-figure'), '+1');
    await player.isAccessible();
    await player.cell('City', 'B2').hover();
    await player.sees('B2, House, 2 points. It is next to 1 beach (+2).');
  });

  it('announces the remaining buildings on 3 and the score on 4', async () => {
    const focusedLabel = () => player.ui.locator(':focus').getAttribute('aria-label');
    await atTurnSix();
    await player.nextFrames();
    await player.press('3');
    assert.match(await focusedLabel(), /Beach 5, Factory 6, House 6, Shop 6, Highway 5$/);
    await player.sees(/Likely to come Beach 5 of 8 3.6 .*Only 20 of these 28 will be offered/);
    await player.press('4');
    assert.match(await focusedLabel(), /Beach 6, Factory 0, House 2, Shop 0, Highway 4, total 12$/);
    await player.sees('Highway: 2 + 2 = 4');
    await player.press('Escape');
    await player.sees(/Highway Each scores its road’s length, left to right. 5 left 4/, { without: 'Total' });
  });

  it('prints no +0, and shows a caption, a refusal and an undo in turn', async () => {
    const onShow = () =>
      player.ui.locator('.message-line :is(p, .notices):not(.visually-hidden)').allInnerTexts();
    await player.resizePane(480, 300);
    await player.given(PINNED_CITY, ...builds('2a2 2a3 2a1'));
    await player.press('ArrowRight');
    await player.settled();
    assert.match((await onShow()).join(''), /^B\d, empty/);
    await player.type('d4\n');
    await player.settled();
    assert.match((await onShow()).join(''), /^D4 is not next to a building/);
    await player.press('ControlOrMeta+z');
    await player.sees('Turn 3 of 16');
    assert.match((await onShow()).join(''), /^Move undone/);
    await player.given(NEW_CITY);
    while (player.screen.view.offers[0].bestGain > 0) await player.given(NEW_CITY);
    await player.sees('best 0');
    assert.equal(await player.ui.locator('.cell:not(.has-ghost) .gain').count(), 0);
  });

  it('shows the rules with pictures and the keys on ?, and returns', async () => {
    await atTurnSix();
    await player.press('?');
    await player.sees(/How to play Simp City.*Monument \(MON\).*Keys/);
    assert.equal(await player.ui.getByRole('img').count(), 18);
    await player.isAccessible();
    await player.shot('rules');
    await player.press('Escape');
    await player.sees('Turn 6 of 16');
  });

  it('is played to the end by mouse alone', async () => {
    await player.given(PINNED_CITY);
    const moves = '1A2 2A1 1B2 2A3 2B1 2C1 2B3 2C2 1B4 2D2 2C4 2A4 1D1 1D3 1C3 2D4'.split(' ');
    for (const [turn, move] of moves.entries()) {
      await player.sees(`Turn ${turn + 1} of 16`);
      await player
        .button('Build a')
        .nth(Number(move[0]) - 1)
        .click();
      if (turn === 11) {
        await player.cell('City', move.slice(1)).hover();
        await player.shot('city', 'build');
      }
      await player.cell('City', move.slice(1)).click();
    }
    await player.sees('Beach 4 Factory 16 House 6 Shop 14 Highway 17');
    await player.button('More').click();
    await player.button('See final score').click();
    await player.sees(
      'Beach: 3 + 1 = 4 Factory: 4 + 4 + 4 + 4 = 16 House: 6 = 6 Shop: 4 + 4 + 3 + 3 = 14 Highway: 4 + 4 + 4 + 4 + 1 = 17 Total 57',
    );
    await player.isAccessible();
    await player.button('Close').click();
    await player.button('New game').click();
    await player.sees('Turn 1 of 16');
  });

  it('is played to the end with arrows and Enter, typed ahead', async () => {
    const row = (key) => ['Enter', key, 'Space', key, 'Enter', key, 'Enter', 'ArrowDown'];
    await player.given(NEW_CITY);
    // The first Enter only shows where the second will build.
    await player.press('Enter', ...[1, 2].flatMap(() => [...row('ArrowRight'), ...row('ArrowLeft')]));
    await player.sees('City complete');
    assert.equal((await player.labels('City')).filter((label) => label.includes('empty')).length, 0);
    await player.press('0');
    await player.sees('Start new game', { without: 'Continue' });
    assert.equal(player.host.status.game, undefined);
  });

  it('keeps the game on Escape, and on 0 ends it after asking', async () => {
    await player.press('1');
    await buildOn(player, ['A1', 'A2']);
    await player.press('Escape');
    await player.sees('Continue: Simp City, turn 3');
    await player.isAccessible();
    await player.press('Enter', '0');
    await player.sees('Drop the unsaved moves?');
    await player.isAccessible();
    await player.press('Escape', '0');
    await player.answer('Drop the unsaved moves?');
    await player.sees('Start new game', { without: 'Continue' });
  });

  it('closes the tab on 0 in the main menu, and plays on in the next', async () => {
    await player.given(NEW_CITY, ...firstBuilds(), { type: 'exit' });
    await player.press('0');
    await eventually(() => assert.equal(player.isOpen, false));
    await player.newCity();
    const score = await finishCity(player);
    await player.press('4');
    await player.sees(`Total ${score}`);
    assert.equal(await player.ui.getByRole('gridcell').count(), 16);
  });
});
