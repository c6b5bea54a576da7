// Best's hit chances, against trying every fleet.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  blankChart,
  marked,
  SQUARES,
  withReport,
  type Chart,
} from '../../../src/engine/battleship/aim/chart';
import { reportOn } from '../../../src/engine/battleship/aim/levels';
import { hitChances, oddsOf } from '../../../src/engine/battleship/aim/odds';
import { berthsFor, squaresOf } from '../../../src/engine/battleship/layout';
import { drawnChart, nameOf, PATIENCE_MS, randomShips, SEA, square } from './fixtures';

const COUNT_ALL = 1_000_000;
const ESTIMATE = 1000;

/** The share of all legal fleets that is on each unfired square, or undefined if there are none. */
function bruteForce(chart: Chart): number[] | undefined {
  const hits = marked(chart, 'hit');
  const choices = chart.afloat.map((size) =>
    berthsFor(SEA, size)
      .map((berth) => squaresOf(SEA, berth, size))
      .filter((ship) => ship.every((at) => chart.marks[at] === 'unfired' || chart.marks[at] === 'hit'))
      .filter((ship) => !ship.every((at) => chart.marks[at] === 'hit')),
  );
  const counts = SQUARES.map(() => 0);
  let fleets = 0;
  const place = (ship: number, covered: number[]): void => {
    if (ship < choices.length) {
      for (const squares of choices[ship])
        if (!squares.some((at) => covered.includes(at))) place(ship + 1, [...covered, ...squares]);
    } else if (hits.every((hit) => covered.includes(hit))) {
      fleets++;
      for (const at of covered) if (!hits.includes(at)) counts[at]++;
    }
  };
  place(0, []);
  return fleets > 0 ? counts.map((count) => count / fleets) : undefined;
}

const chancesOn = (chart: Chart, effort: number): number[] => hitChances(chart, oddsOf(chart, effort));

function assertClose(actual: number[], expected: number[] | undefined, tolerance: number): void {
  assert.ok(expected);
  for (const at of SQUARES)
    assert.ok(
      Math.abs(actual[at] - expected[at]) <= tolerance,
      `${nameOf(at)}: ${actual[at]}, not ${expected[at]}`,
    );
}

describe('Battleship: the odds', function () {
  this.timeout(PATIENCE_MS);

  it('sees that two hits in a row must be on two ships side by side', () => {
    const chances = chancesOn(drawnChart([3, 2], ['XXo.', '..o.', '..o.'], 'miss'), COUNT_ALL);
    assert.deepEqual(
      ['A2', 'B2', 'A3', 'B3', 'D2'].map((name) => chances[square(name)]),
      [1, 1, 0.5, 0.5, 0],
    );
  });

  it('leaves a ship’s only berth to it', () => {
    const chances = chancesOn(drawnChart([4, 2], ['....', 'oooo', '..oo'], 'miss'), COUNT_ALL);
    assert.deepEqual(chances.filter(Boolean), [1, 1, 1, 1, 1, 1]);
  });

  it('is exact on any small chart, and refuses just those that no fleet fits', () => {
    const row = fc.string({ unit: fc.constantFrom(...'.......oX'), minLength: 4, maxLength: 4 });
    const rows = fc.array(row, { minLength: 4, maxLength: 4 });
    const sizes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 });
    const property = fc.property(sizes, rows, (fleet, picture) => {
      const chart = drawnChart(fleet, picture, 'miss');
      const expected = bruteForce(chart);
      if (expected) assertClose(chancesOn(chart, COUNT_ALL), expected, 1e-9);
      else assert.throws(() => oddsOf(chart, COUNT_ALL), /No fleet fits/);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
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
      assertClose(chancesOn(chart, ESTIMATE), bruteForce(chart), 0.02);
    });
  }

  it('copes with hits on every ship at once, even with little effort', () => {
    for (let seed = 0; seed < 10; seed++) {
      const ships = randomShips('tabletop', seed);
      const shots = ships.flatMap((squares) => squares.filter((_, part) => part % 2 === 1));
      const chart = shots.reduce(
        (known, at) => withReport(known, reportOn(ships, known, at)),
        blankChart([5, 4, 3, 3, 2]),
      );
      const expectedHits = chancesOn(chart, 2).reduce((sum, chance) => sum + chance);
      assert.ok(Math.abs(expectedHits - (17 - shots.length)) < 0.5, `${expectedHits} with seed ${seed}`);
    }
  });
});
