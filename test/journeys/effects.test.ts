import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { buildOn, playCode, setUp, squaresOf } from './moves';
import { usePlayer } from './player';

describe('the effects of a move', () => {
  const player = usePlayer({ settings: { 'workbench.reduceMotion': 'auto' } });
  const body = () => player.ui.locator('body');
  const hasSettled = () => player.ui.locator('.effects').waitFor({ state: 'detached' });

  /** Starts a list of the animations that play, since one may be over before it could be looked at. */
  const record = () =>
    body().evaluate((body) => {
      window.played = [];
      body.onanimationstart = ({ animationName, target }) =>
        window.played.push({
          name: animationName,
          figure: target.dataset.figure,
          size: parseFloat(getComputedStyle(target).fontSize),
        });
    });
  const played = (name) =>
    eventually(async () => {
      const found = (await body().evaluate(() => window.played)).filter((each) => each.name === name);
      assert.ok(found.length > 0, `Expected the animation ${name}`);
      return found;
    });

  it('raises the points of each tile that changed, the larger gain larger, and then stops', async () => {
    await playCode(player);
    await player.type('2a2\n2a3\n2a1\n1b2\n2b3\n');
    await player.sees('Turn 6');
    await hasSettled();
    await record();
    await player.type('2c3\n');
    await eventually(async () => assert.equal((await played('rise')).length, 3));
    const [total, ...others] = (await played('rise')).sort((a, b) => b.size - a.size);
    assert.deepEqual(
      [total, ...others].map(({ figure }) => figure),
      ['+5', '+1', '+1'],
    );
    assert.ok(total.size > 1.5 * others[0].size);
    await hasSettled();
    await eventually(async () =>
      assert.equal(await body().evaluate(() => document.getAnimations().length), 0),
    );
  });

  it('does not play a move again on coming back to the game', async () => {
    await player.press('Escape');
    await player.button('Continue: Simp City').click();
    await player.sees('Turn 7');
    await player.isAccessible();
    assert.equal(await player.ui.locator('.effects').count(), 0);
  });

  it('gives the panel no scroll bar while the offer that was not taken falls away', async () => {
    const { width, height } = await player.paneSize();
    await player.resizePane(750, 510);
    await player.type('1b1\n');
    await player.sees('Turn 8');
    await player.stillness();
    for (const delay of [-0.25, -0.5, -0.99]) {
      await player.ui
        .locator('.is-discarded')
        .evaluate((art, delay) => (art.style.animation = `discard 1s linear ${delay}s paused`), delay);
      assert.deepEqual(await player.misfits('.panel'), []);
    }
    await player.ui.locator('.is-discarded').evaluate((art) => (art.style.animation = 'none'));
    await player.resizePane(width, height);
  });

  it('celebrates the finished city', async () => {
    await playCode(player);
    await record();
    await buildOn(player, squaresOf(4, 4));
    await played('fly');
    await hasSettled();
  });

  it('celebrates a winning four', async () => {
    await setUp(player, 'Connect Four', 'A friend');
    await record();
    await player.type('4455667');
    await eventually(async () => assert.equal((await played('burst')).length, 4));
  });

  it('leaves nothing on show under reduced motion', async () => {
    await player.page.emulateMedia({ reducedMotion: 'reduce' });
    await playCode(player);
    await player.type('2a2\n');
    const opacities = await player.ui
      .locator('.effects')
      .evaluate((effects) =>
        [...effects.querySelectorAll('.spot > *')].map((each) => getComputedStyle(each).opacity),
      );
    assert.deepEqual([...new Set(opacities)], ['0']);
  });
});
