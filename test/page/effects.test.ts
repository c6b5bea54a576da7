// What moves on the screen after a move, and that it stops.
import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { builds, firstBuilds, four, PINNED_CITY } from './harness/games';
import { usePage } from './harness/player';

describe('the effects of a move', () => {
  const player = usePage({ hasMotion: true });
  const hasSettled = () => player.ui.locator('.effects').waitFor({ state: 'detached' });

  /** Starts a list of the animations that play, since one may be over before it could be looked at. */
  const record = () =>
    player.body.evaluate((body) => {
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
      const found = (await player.body.evaluate(() => window.played)).filter((each) => each.name === name);
      assert.ok(found.length > 0, `Expected the animation ${name}`);
      return found;
    });

  async function atTurnSix() {
    await player.given(PINNED_CITY, ...builds('2a2 2a3 2a1 1b2 2b3'));
    await player.sees('Turn 6');
    await player.nextFrames();
    await hasSettled();
  }

  it('raises the points of each tile that changed, the larger gain larger, and then stops', async () => {
    await atTurnSix();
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
      assert.equal(await player.body.evaluate(() => document.getAnimations().length), 0),
    );
  });

  it('ends them as soon as a key starts on the next move', async () => {
    await atTurnSix();
    const running = () => player.body.evaluate(() => document.getAnimations().length);
    await player.body.evaluate((body) => {
      body.onanimationstart = () => document.getAnimations().forEach((animation) => animation.pause());
    });
    await player.type('2c3\n');
    await eventually(async () => assert.ok((await running()) > 0));
    await player.stopClock();
    await player.press('ArrowDown');
    assert.equal(await running(), 0);
  });

  it('does not play a move again on coming back to the game', async () => {
    await atTurnSix();
    await player.type('2c3\n');
    await player.ui.locator('.effects').waitFor({ state: 'attached' });
    await player.press('Escape');
    await player.button('Continue: Simp City').click();
    await player.sees('Turn 7');
    await player.nextFrames();
    assert.equal(await player.ui.locator('.effects').count(), 0);
    await player.isAccessible();
  });

  it('gives the panel no scroll bar while the offer that was not taken falls away', async () => {
    await player.given(PINNED_CITY, ...builds('2a2 2a3 2a1 1b2 2b3 2c3'));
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
  });

  it('celebrates the finished city', async () => {
    await player.given(PINNED_CITY, ...firstBuilds(15));
    await record();
    await player.type('1d4\n');
    await played('fly');
    await hasSettled();
  });

  it('celebrates a winning four', async () => {
    await player.given(four({}, '445566'));
    await record();
    await player.press('7');
    await eventually(async () => assert.equal((await played('burst')).length, 4));
  });

  it('leaves nothing on show under reduced motion', async () => {
    await player.page.emulateMedia({ reducedMotion: 'reduce' });
    await player.given(PINNED_CITY);
    await player.type('2a2\n');
    const opacities = await player.ui
      .locator('.effects')
      .evaluate((effects) =>
        [...effects.querySelectorAll('.spot > *')].map((each) => getComputedStyle(each).opacity),
      );
    assert.deepEqual([...new Set(opacities)], ['0']);
  });
});
