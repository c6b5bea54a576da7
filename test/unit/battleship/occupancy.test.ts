// The hit chances, against trying every fleet.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { blankChart, withReport, type Chart } from '../../../src/engine/battleship/aim/chart';
import { hitChances, occupancyOf } from '../../../src/engine/battleship/aim/occupancy';
import { HINT_EFFORT } from '../../../src/engine/battleship/coach/hint';
import { reportOn } from '../../../tools/battleship/sink-fleet';
import { bruteForce, drawnChart, nameOf, PATIENCE_MS, randomShips, SEA, square } from './fixtures';

const COUNT_ALL = 1_000_000;

const chancesOn = (chart: Chart, effort: number): number[] => hitChances(chart, occupancyOf(chart, effort));

function assertClose(actual: number[], expected: number[] | undefined, tolerance: number): void {
  assert.ok(expected);
  for (const at of actual.keys())
    assert.ok(
      Math.abs(actual[at] - expected[at]) <= tolerance,
      `${nameOf(at)}: ${actual[at]}, not ${expected[at]}`,
    );
}

describe('Battleship: the hit chances', function () {
  this.timeout(PATIENCE_MS);

  it('sees that two hits in a row must be on two ships side by side', () => {
    const chances = chancesOn(drawnChart([3, 2], ['XXo.', '..o.', '..o.'], 'miss'), COUNT_ALL);
    assert.deepEqual(
      ['A2', 'B2', 'A3', 'B3', 'D2'].map((name) => chances[square(name)]),
      [1, 1, 0.5, 0.5, 0],
    );
  });

  it('leaves a ship’s only placement to it', () => {
    const chances = chancesOn(drawnChart([4, 2], ['....', 'oooo', '..oo'], 'miss'), COUNT_ALL);
    assert.deepEqual(chances.filter(Boolean), [1, 1, 1, 1, 1, 1]);
  });

  it('is exact on any small chart, and refuses just those that no fleet fits', () => {
    const row = fc.string({ unit: fc.constantFrom(...'.......oX'), minLength: 4, maxLength: 4 });
    const rows = fc.array(row, { minLength: 4, maxLength: 4 });
    const sizes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 });
    const property = fc.property(sizes, rows, fc.boolean(), (fleet, picture, noTouching) => {
      const chart = { ...drawnChart(fleet, picture, 'miss'), noTouching };
      const expected = bruteForce(chart);
      if (expected) assertClose(chancesOn(chart, COUNT_ALL), expected, 1e-9);
      else assert.throws(() => occupancyOf(chart, COUNT_ALL), /No fleet fits/);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  const largerCharts: [what: string, sizes: number[], corner: string[]][] = [
    ['no hits', [4, 3, 2], ['.o..', '...o']],
    ['one hit', [4, 3, 3], ['....', '.o..', '..X.']],
    ['a line of hits', [4, 3, 2], ['....', '....', '.XX.']],
    ['hits that turn a corner', [4, 3, 2], ['....', '.XX.', '..X.']],
    ['hits beside a wreck', [4, 3, 1], ['.##.', '.XXo', '....']],
  ];
  for (const [what, sizes, corner] of largerCharts) {
    it(`estimates to within 0.02 with ${what}`, () => {
      const rows = Array.from({ length: 6 }, (_, row) => (corner[row] ?? '').padEnd(7, '.'));
      const chart = drawnChart(sizes, rows, 'miss');
      assertClose(chancesOn(chart, HINT_EFFORT), bruteForce(chart), 0.02);
    });
  }

  for (const [what, sizes, corner] of largerCharts.slice(0, 3)) {
    it(`estimates to within 0.02 with ${what} and no touching`, () => {
      const rows = Array.from({ length: 7 }, (_, row) => (corner[row] ?? '').padEnd(7, '.'));
      const chart = { ...drawnChart(sizes, rows, 'miss'), noTouching: true };
      assertClose(chancesOn(chart, HINT_EFFORT), bruteForce(chart), 0.02);
    });
  }

  it('copes with hits on every ship at once, even with little effort', () => {
    for (let seed = 0; seed < 10; seed++) {
      const ships = randomShips('tabletop', seed);
      const shots = ships.flatMap((squares) => squares.filter((_, part) => part % 2 === 1));
      const chart = shots.reduce(
        (known, at) => withReport(known, reportOn(ships, known, at)),
        blankChart(SEA, [5, 4, 3, 3, 2], false),
      );
      const expectedHits = chancesOn(chart, 2).reduce((sum, chance) => sum + chance);
      assert.ok(Math.abs(expectedHits - (17 - shots.length)) < 0.5, `${expectedHits} with seed ${seed}`);
    }
  });
});
