// Twists on the page: chosen in a custom game, shown while playing, and followed by the review.
import assert from 'node:assert/strict';
import { greedyBuilds, NEW_CITY } from './harness/games';
import { usePage, WHOLE_PANE } from './harness/player';

const PANES = [[300, 420], [480, 300], WHOLE_PANE];

describe('twists', () => {
  const player = usePage();

  async function fits(name: string) {
    const faults = [];
    for (const [width, height] of PANES) {
      await player.resizePane(width, height);
      await player.stillness();
      faults.push(...(await player.misfits()).map((fault) => `${name} ${width}×${height}: ${fault}`));
      await player.glance(`twist-${name}-${width}`);
    }
    assert.deepEqual(faults, []);
  }

  it('names the Daily Island’s on the Today card, in the heading, on its row and first in the rules', async () => {
    await player.sees(/Oyster Lagoon.*Corner shops: A shop scores 5 on a corner/);
    await player.press('d');
    await player.sees('Turn 1 of 18');
    await player.given(...greedyBuilds(2));
    await player.sees(/Turn 3 of 18 Corner shops.*Shop Corner shops 5 on a corner, otherwise 1/);
    assert.ok((await player.labels('City')).some((label) => label.includes('empty, a corner')));
    await fits('offer');
    await player.press('?');
    await player.sees(
      /In this game [\d ]+Shop \(SHP\) Corner shops .*A shop scores 5 .*Monument \(MON\).*Other buildings [\d ]+Beach .*Twists .*Plazas/,
    );
  });

  it('shows every rule whole in the least pane of each kind that has the rows', async () => {
    const buildings = ['BCH', 'FAC', 'HSE', 'HWY', 'MON'];
    const start = { ...NEW_CITY, options: { width: 6, height: 6, buildings, twist: 'quiet-coves' } };
    // The longest rules, and the longest name on a card.
    do await player.given(start);
    while (player.screen.view.offers[0].code !== 'MON');
    for (const [width, height] of [
      [300, 580],
      [480, 400],
      [770, 500],
      [900, 420],
      [540, 700],
      [860, 660],
    ]) {
      await player.resizePane(width, height);
      assert.equal(await player.ui.locator('.row-rule:visible').count(), 5);
      assert.deepEqual(
        [...(await player.misfits()), ...(await player.textFaults())],
        [],
        `${width}×${height}`,
      );
    }
  });

  it('offers them in a custom game, which needs the twist’s building', async () => {
    await player.press('5');
    await player.ui.getByLabel('Twist').selectOption('Plazas');
    await player.sees(
      /This twist needs the Monument.*Monument \(MON\) Plazas.*each building that touches it/,
    );
    await player.button('Start game').click();
    await player.sees('A twist must be for one of the buildings in play');
    await player.ui.getByLabel('Twist').selectOption('Corner shops');
    await player.isAccessible();
    await player.button('Random island').click();
    await player.sees('Turn 1 of');
    assert.equal(player.screen.view.twist.name, 'Corner shops');
  });

  it('names the twist at the ending, and sets puzzles with the pool and the previews', async () => {
    const options = {
      width: 4,
      height: 3,
      buildings: ['BCH', 'FAC', 'HSE', 'HWY', 'PRK'],
      twist: 'north-south',
    };
    await player.given({ type: 'start', game: 'simp-city', options }, ...greedyBuilds(12));
    await player.waitsForComputer();
    await player.sees(/City complete North to south.*Par \d+/);
    await fits('ending');
    await player.press('r');
    await player.sees('Find the better move');
    await fits('summary');
    await player.press('f');
    await player.sees(/Puzzle 1 of.*Beach \d Factory \d House \d Highway \d Park \d/);
    assert.ok((await player.labels('City')).some((label) => /here (adds|loses) \d+ point/.test(label)));
    await fits('puzzle');
  });
});
