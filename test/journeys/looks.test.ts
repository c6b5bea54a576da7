import assert from 'node:assert/strict';
import { WINDOW_SIZE } from '../../tools/vscode/editor';
import { eventually } from '../support/eventually';
import { finishCity, playCode, setUp } from './moves';
import { usePlayer } from './player';

const THEMES = {
  light: 'Light Modern',
  'high-contrast': 'Dark High Contrast',
  'high-contrast-light': 'Light High Contrast',
  dark: 'Dark Modern',
};

describe('the look', () => {
  const player = usePlayer();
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
        name === 'narrow' ||
        game ===
          { light: 'Simp City', 'high-contrast': 'Connect Four', 'high-contrast-light': 'Battleship' }[name]
      ) {
        await player.shot(`${name}-${game.toLowerCase().replace(' ', '-')}`);
      }
    }
  }

  before(async () => {
    await playCode(player);
    await player.type('2a2\n2a3\n2a1\n1b2\n2b3\n1b1\n1c1\n');
    await player.sees('Turn 8');
    await setUp(player, 'Connect Four', 'A friend');
    await player.type('4453356');
    await player.sees('Move 8');
    await setUp(player, 'Battleship');
    await player.type('68c3\ne5\ng7\n');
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

  it('holds in a 320 px split, on every screen', async () => {
    const besideTheTab = WINDOW_SIZE.width - (await body().evaluate(() => innerWidth));
    await player.run('View: New Editor Group to the Right');
    await player.page.setViewportSize({ width: besideTheTab + 2 * 320, height: WINDOW_SIZE.height });
    await player.open('Continue Game', 'Battleship');
    await eventually(async () => assert.ok(Math.abs((await body().evaluate(() => innerWidth)) - 320) <= 2));
    await visitGames('narrow');

    await player.newCity();
    await player.press('4');
    assert.ok(
      await player.ui
        .locator('.breakdown')
        .evaluate((list) => list.getBoundingClientRect().bottom <= innerHeight),
    );
    await finishCity(player);
    const tour = [
      ['', 'Your name'],
      ['Escape r', 'the advisor scores'],
      ['Escape 3', 'Statistics'],
      ['Escape ?', 'Keys'],
      ['2', 'A trap'],
      ['3', 'Tabletop'],
      ['Escape Escape 5', 'Choose 5'],
      ['Escape 7', 'Who starts'],
      ['Escape 8', 'Tabletop'],
      ['Enter Enter', 'Place your fleet'],
    ];
    for (const [keys, expected] of tour) {
      await player.press(...keys.split(' ').filter(Boolean));
      await player.sees(expected);
      await player.isAccessible();
    }
  });
});
