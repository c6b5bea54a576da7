// The three games in each kind of theme, under forced colours, and with less motion.
import assert from 'node:assert/strict';
import sharp from 'sharp';
import { eventually } from '../support/eventually';
import {
  battleship,
  builds,
  firstBuilds,
  four,
  MENU,
  NEW_CITY,
  PINNED_CITY,
  RANDOM_FLEET,
  shots,
} from './harness/games';
import { usePage } from './harness/player';

/** Each kind of theme, with the game that the docs show in it. */
const THEMES = {
  light: 'Simp City',
  'high-contrast': 'Connect Four',
  'high-contrast-light': 'Battleship',
  dark: undefined,
};

describe('the look', () => {
  const player = usePage();
  const BATTLE = [battleship(), ...RANDOM_FLEET, ...shots(['C3', 'E5', 'G7'])];

  async function visitGames(name) {
    for (const game of ['Simp City', 'Connect Four', 'Battleship']) {
      await player.press('Escape');
      await player.sees('Start new game');
      if (game === 'Simp City') await player.isAccessible();
      await player.button(`Continue: ${game}`).click();
      await player.sees(`${game} · `);
      await player.isAccessible();
      if (game === THEMES[name]) await player.shot(`${name}-${game.toLowerCase()}`);
    }
  }

  /** How many colours are painted in an element. */
  async function coloursOf(element) {
    const pixels = await sharp(await element.screenshot())
      .ensureAlpha()
      .raw()
      .toBuffer();
    return new Set(pixels.toString('hex').match(/.{8}/g)).size;
  }

  const startGames = () =>
    player.given(PINNED_CITY, ...builds('2a2 2a3 2a1 1b2 2b3 1b1 1c1'), four({}, '4453356'), ...BATTLE);

  for (const kind of Object.keys(THEMES)) {
    it(`follows a change to the ${kind} theme, with white misses and no axe violation`, async () => {
      await startGames();
      await player.chooseTheme(kind);
      await visitGames(kind);
      assert.equal(
        await player.ui
          .locator('.miss')
          .first()
          .evaluate((peg) => getComputedStyle(peg).fill),
        'rgb(255, 255, 255)',
      );
    });
  }

  for (const colorScheme of ['dark', 'light']) {
    it(`keeps every board’s squares under forced colours, ${colorScheme}`, async () => {
      await startGames();
      await player.page.emulateMedia({ forcedColors: 'active', colorScheme });
      for (const [game, grid, square] of [
        ['Simp City', 'City', 'D4'],
        ['Connect Four', 'Connect Four board', 'Column 1, row 6'],
        ['Battleship', 'Enemy waters', 'I9'],
      ]) {
        await player.press('Escape');
        await player.button(`Continue: ${game}`).click();
        await player.page.mouse.move(0, 0);
        assert.ok(await player.body.evaluate(() => matchMedia('(forced-colors: active)').matches));
        assert.ok((await coloursOf(player.cell(grid, square))) > 1, `${game} has lost its grid`);
        await player.glance(`forced-${colorScheme}-${game}`);
      }
    });
  }

  it('runs under a policy that blocks inline styles, as a case would notice', async () => {
    await player.ui.locator('main').evaluate((main) => main.setAttribute('style', 'color: red'));
    await eventually(() => assert.match(player.complaints.join(), /Content Security Policy/));
    player.complaints.length = 0;
  });

  it('has no motion when the system asks for less', async () => {
    const animation = () =>
      player.ui
        .locator('.is-landing')
        .first()
        .evaluate((mark) => getComputedStyle(mark).animationName);
    await player.arrive({ hasMotion: true });
    await player.given(...BATTLE);
    await player.type('a1\n');
    assert.equal(await animation(), 'land');
    await player.page.emulateMedia({ reducedMotion: 'reduce' });
    await eventually(async () => assert.equal(await animation(), 'none'));
  });

  it('keeps the lines round buttons apart in high contrast', async () => {
    const touching = (buttons) => {
      const boxes = buttons.map((button) => {
        const { outlineStyle, outlineOffset, outlineWidth } = getComputedStyle(button);
        const isOutlined = outlineStyle !== 'none' && getComputedStyle(button.control).borderStyle === 'none';
        const inset = isOutlined ? -parseFloat(outlineOffset) - parseFloat(outlineWidth) : 0;
        return { name: button.innerText, inset, ...button.getBoundingClientRect().toJSON() };
      });
      return boxes.flatMap((one, index) =>
        boxes.slice(index + 1).flatMap((other) => {
          const gap = Math.max(
            one.left - other.right,
            other.left - one.right,
            one.top - other.bottom,
            other.top - one.bottom,
          );
          return gap + one.inset + other.inset < 1.5 ? `${one.name} touches ${other.name}` : [];
        }),
      );
    };
    await player.chooseTheme('high-contrast');
    for (const screen of [MENU, PINNED_CITY]) {
      await player.given(screen);
      assert.deepEqual(await player.ui.locator('vscode-button:visible').evaluateAll(touching), []);
    }
  });

  it('keeps the top label of the chart in Statistics off the par line', async () => {
    await player.given(NEW_CITY, ...firstBuilds());
    await player.ui.locator('.ending-facts').first().filter({ hasNotText: '…' }).waitFor();
    await player.given(NEW_CITY, ...firstBuilds());
    await player.ui.locator('.ending-facts').first().filter({ hasNotText: '…' }).waitFor();
    await player.given(MENU);
    await player.press('3', 'a');
    await player.sees('Against par');
    const label = await player.ui.locator('.chart-axis span').first().boundingBox();
    const line = await player.ui.locator('.chart-baseline line').boundingBox();
    assert.ok(label.y + label.height < line.y);
  });
});
