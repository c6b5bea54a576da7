// The drawn coast agrees with the rules: sand where a beach scores, and cliffs elsewhere.
import assert from 'node:assert/strict';
import { parseMap } from '../../src/engine/simp-city/city';
import { dailyIsland } from '../../src/engine/simp-city/daily';
import { landscapeOf } from '../../src/webview/simp-city/art/landscapes';
import { PAINT } from '../../src/webview/simp-city/art/scenery';
import { DAILY_ISLAND } from './harness/games';
import { usePage } from './harness/player';

const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
/** From the middle of a square to just beyond its side. */
const REACH = 53;

describe('the coast', () => {
  const player = usePage();

  /** The colour on top at each of these points of the land's drawing. */
  const fillsAt = (points) =>
    player.ui.locator('.city .land').evaluate(
      (land: SVGSVGElement, all) =>
        all.map(({ x, y }) => {
          const spot = new DOMPoint(x, y).matrixTransform(land.getScreenCTM());
          return document
            .elementsFromPoint(spot.x, spot.y)
            .find((each) => land.contains(each))
            .getAttribute('fill');
        }),
      points,
    );

  it('has sand on every shore, and rock on the map’s top and bottom edges', async () => {
    for (const date of ['2026-12-26', '2026-12-27', '2026-12-28']) {
      await player.comesBackOn(date);
      await player.given(DAILY_ISLAND);
      const city = parseMap(dailyIsland(date).rules.map);
      const { width, height, terrain } = city;
      const { rock, greens } = landscapeOf(city, terrain);
      const edges = terrain.flatMap((ground, square) =>
        STEPS.flatMap(([dx, dy]) => {
          const [column, row] = [square % width, Math.floor(square / width)];
          const isCliff = row + dy < 0 || row + dy === height;
          const isShore =
            column + dx < 0 || column + dx === width || terrain[square + dx + dy * width] === 'water';
          const point = { x: 100 * column + 50 + REACH * dx, y: 100 * row + 50 + REACH * dy };
          return ground !== 'water' && (isCliff || isShore) ? { ...point, isCliff } : [];
        }),
      );
      const fills = await fillsAt(edges);
      // Turf hangs over the southern cliff.
      const cliff = [rock.lit, rock.shaded, greens.meadow, PAINT.shadow];
      assert.deepEqual(
        fills.map((fill) => (fill === PAINT.sand ? 'sand' : cliff.includes(fill) ? 'cliff' : fill)),
        edges.map(({ isCliff }) => (isCliff ? 'cliff' : 'sand')),
      );
    }
  });
});
