// How each level aims.
import assert from 'node:assert/strict';
import { rateSquares } from '../../../src/engine/battleship/aim/best';
import { blankChart, type Chart } from '../../../src/engine/battleship/aim/chart';
import { AIMS } from '../../../src/engine/battleship/aim/levels';
import { occupancyOf } from '../../../src/engine/battleship/aim/occupancy';
import { placementsFor, squaresOf } from '../../../src/engine/battleship/layout';
import { levelNamed, LEVELS, ruleSetOf, SEAS } from '../../../src/engine/battleship/options';
import { columnOf, rowOf } from '../../../src/engine/grid';
import { seededRandom } from '../../../src/engine/random';
import { aimByDensity } from '../../../tools/battleship/density';
import { shotsNeeded } from '../../../tools/battleship/strength';
import { mean } from '../../../tools/statistics';
import { drawnChart, nameOf, PATIENCE_MS, SEA, square } from './fixtures';

const TABLETOP = [5, 4, 3, 3, 2];

/** The different squares that a level chooses on one chart, sorted by name. */
function choices(level: string, chart: Chart, tries = 60): string[] {
  const random = seededRandom(1);
  return [...new Set(Array.from({ length: tries }, () => nameOf(AIMS[level](chart, random))))].sort();
}

const colourOf = (at: number): number => (columnOf(SEA, at) + rowOf(SEA, at)) % 2;
const coloursOf = (names: string[]): Set<number> => new Set(names.map((name) => colourOf(square(name))));
const openSea = (...rows: string[]): Chart => drawnChart(TABLETOP, rows, 'unfired');

describe('Battleship: the levels', function () {
  this.timeout(PATIENCE_MS);

  it('each needs fewer shots than the one below, and Normal more than the baseline', () => {
    const meanOf = (aim): number => mean(shotsNeeded(ruleSetOf({ fleet: 'tabletop' }), aim, 16));
    const [easy, normal, best] = LEVELS.map(({ id }) => meanOf(AIMS[id]));
    assert.ok(easy > normal && normal > Math.max(best, meanOf(aimByDensity)), `${easy}, ${normal}, ${best}`);
  });

  it('refuses a level that does not exist', () => {
    assert.throws(() => levelNamed('perfect'), /no level called perfect/);
  });

  describe('Easy', () => {
    it('wanders over both colours', () => {
      assert.equal(coloursOf(choices('easy', openSea('o'))).size, 2);
    });

    it('fires all round its hits', () => {
      assert.deepEqual(choices('easy', openSea('.o..', '.XX.')), ['A2', 'B3', 'C1', 'C3', 'D2']);
    });

    it('goes back to a hit that a sinking left over', () => {
      assert.deepEqual(choices('easy', drawnChart([5, 4], ['##X'], 'unfired')), ['C2', 'D1']);
    });
  });

  describe('Normal', () => {
    it('hunts on the colour of its first miss', () => {
      assert.deepEqual(coloursOf(choices('normal', openSea('o'))), coloursOf(['A1']));
      assert.deepEqual(coloursOf(choices('normal', openSea('.o'))), coloursOf(['B1']));
    });

    it('drops the pattern when only a ship of one square is left', () => {
      assert.equal(coloursOf(choices('normal', drawnChart([1], ['o'], 'unfired'))).size, 2);
    });

    it('follows a line at either end', () => {
      assert.deepEqual(choices('normal', openSea('....', '.XX.')), ['A2', 'D2']);
      assert.deepEqual(choices('normal', openSea('.X', '.X')), ['B3']);
    });

    it('does not follow a line round the edge of the grid', () => {
      assert.deepEqual(choices('normal', openSea('........XX')), ['H1']);
    });

    it('turns aside when a line is blocked at both ends', () => {
      assert.deepEqual(choices('normal', openSea('oXXo')), ['B2', 'C2']);
    });
  });

  describe('Best', () => {
    it('varies its first shot, over both colours', () => {
      const openings = choices('best', blankChart(SEA, TABLETOP, false), 200);
      assert.ok(openings.length >= 12, openings.join());
      assert.equal(coloursOf(openings).size, 2);
    });

    it('does not fire where no ship fits', () => {
      assert.deepEqual(choices('best', drawnChart([3], ['..o.X.o..'], 'miss')), ['D1', 'F1']);
    });

    it('treats a blocked line as ships side by side', () => {
      for (const name of choices('best', openSea('oXXo'))) assert.match(name, /^[BC]2$/);
    });

    it('searches in patterns that every placement crosses exactly once', () => {
      for (const sea of [SEA, SEAS.quick]) {
        for (const size of [2, 3, 4, 5]) {
          const chart = blankChart(sea, [size], false);
          const [pattern] = rateSquares(chart, occupancyOf(chart, 1), seededRandom(size)).patterns;
          for (const placement of placementsFor(sea, size))
            assert.equal(
              squaresOf(sea, placement, size).filter((at) => pattern.squares.includes(at)).length,
              1,
            );
        }
      }
    });
  });
});
