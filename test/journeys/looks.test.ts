import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { playCode, setUp } from './moves';
import { usePlayer } from './player';

const THEMES = {
  light: 'Light Modern',
  'high-contrast': 'Dark High Contrast',
  'high-contrast-light': 'Light High Contrast',
  dark: 'Dark Modern',
};

describe('the look', () => {
  const player = usePlayer({ settings: { 'workbench.reduceMotion': 'auto' } });
  const body = () => player.ui.locator('body');

  async function visitGames(name) {
    for (const game of ['Simp City', 'Connect Four', 'Battleship']) {
      await player.press('Escape');
      await player.sees('More games');
      if (game === 'Simp City') await player.isAccessible();
      await player.button(`Continue: ${game}`).click();
      await player.sees(`${game} · `);
      await player.isAccessible();
      if (
        game ===
        { light: 'Simp City', 'high-contrast': 'Connect Four', 'high-contrast-light': 'Battleship' }[name]
      ) {
        await player.shot(`${name}-${game.toLowerCase().replace(' ', '-')}`);
      }
    }
  }

  /** How many colours are painted in an element. */
  async function coloursOf(element) {
    const png = [...(await element.screenshot())];
    return player.page.evaluate(async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return new Set(new Uint32Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer)).size;
    }, png);
  }

  before(async () => {
    await playCode(player);
    await player.type('2a2\n2a3\n2a1\n1b2\n2b3\n1b1\n1c1\n');
    await player.sees('Turn 8');
    await setUp(player, 'Connect Four', 'A friend');
    await player.type('4453356');
    await player.sees('Move 8');
    await setUp(player, 'Battleship');
    await player.type('68');
    for (const square of ['C3', 'E5', 'G7']) {
      await player.type(`${square}\n`);
      await player.sees(new RegExp(`You fired at ${square}.* The computer fired at`));
    }
    await player.sees('Turn 4');
  });

  for (const [kind, theme] of Object.entries(THEMES)) {
    it(`follows a change to the ${kind} theme, with white misses and no axe violation`, async () => {
      await player.chooseTheme(theme);
      await player.hasKeyboard();
      await eventually(async () =>
        assert.equal(await body().getAttribute('data-vscode-theme-kind'), `vscode-${kind}`),
      );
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
      await player.page.emulateMedia({ forcedColors: 'active', colorScheme });
      for (const [game, grid, square] of [
        ['Simp City', 'City', 'D4'],
        ['Connect Four', 'Connect Four board', 'Column 1, row 6'],
        ['Battleship', 'Enemy waters', 'I9'],
      ]) {
        await player.press('Escape');
        await player.button(`Continue: ${game}`).click();
        await player.page.mouse.move(0, 0);
        assert.ok(await body().evaluate(() => matchMedia('(forced-colors: active)').matches));
        assert.ok((await coloursOf(player.cell(grid, square))) > 1, `${game} has lost its grid`);
        await player.glance(`forced-${colorScheme}-${game}`);
      }
      await player.page.emulateMedia({ forcedColors: 'none', colorScheme: null });
    });
  }

  it('has no motion when the system asks for less', async () => {
    const animation = () =>
      player.ui
        .locator('.is-landing')
        .first()
        .evaluate((mark) => getComputedStyle(mark).animationName);
    await player.type('a1\n');
    assert.equal(await animation(), 'land');
    await player.page.emulateMedia({ reducedMotion: 'reduce' });
    await eventually(async () => assert.equal(await animation(), 'none'));
  });
});
