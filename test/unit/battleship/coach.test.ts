// Grades, takeaways and the hint's reasons, on charts small enough to check.
import assert from 'node:assert/strict';
import { hintFor } from '../../../src/engine/battleship/coach/hint';
import { judgeShot } from '../../../src/engine/battleship/coach/judge-shot';
import { breakdownOf, describeBreakdown, takeawayOf } from '../../../src/engine/battleship/coach/totals';
import { columnOf, rowOf } from '../../../src/engine/grid';
import { pick, seededRandom } from '../../../src/engine/random';
import { bruteForce, drawnChart, PATIENCE_MS, square } from './fixtures';

describe('Battleship: judging shots', () => {
  // A Cruiser in a row of five has three ways to lie: A1 is in one, B1 in two and C1 in all. G1 stands alone.
  const chart = drawnChart([3], ['.....o.'], 'miss');
  const shot = (name, isHit = false) => ({ ...judgeShot(chart, square(name)), isHit });

  it('grades by the share of the best chance', () => {
    assert.deepEqual(
      ['C1', 'B1', 'A1', 'G1'].map((name) => shot(name).grade),
      ['best', 'inaccuracy', 'mistake', 'blunder'],
    );
  });

  it('teaches the fault that gave up the most, and counts it', () => {
    assert.match(
      takeawayOf([shot('B1'), shot('D1'), shot('G1')]),
      /can fit before you fire\. 3 shots passed .* Of those, 1 went/,
    );
    assert.match(
      takeawayOf([shot('A1'), shot('E1'), shot('G1')]),
      /open water.* 3 shots passed .* Of those, 2 went/,
    );
  });

  const told: [names: string[], hits: number, words: string][] = [
    [
      ['A1', 'A1', 'A1'],
      3,
      'You: 0 of 3 missed, where the best squares would miss about 0. Aim added 2. Good luck saved 2.',
    ],
    [
      ['B1', 'B1', 'B1'],
      0,
      'You: 3 of 3 missed, where the best squares would miss about 0. Aim added 1. Bad luck added 2.',
    ],
    [['C1'], 1, 'You: 0 of 1 missed, where the best squares would miss about 0.'],
  ];
  for (const [names, hits, words] of told)
    it(`says "${words}"`, () => {
      const shots = names.map((name, turn) => shot(name, turn < hits));
      assert.equal(describeBreakdown('You', breakdownOf(shots)), words);
    });
});

describe('Battleship: the hint’s reason', function () {
  this.timeout(PATIENCE_MS);

  it('is given just when a square shows a higher figure, and holds when every fleet is tried', () => {
    const random = seededRandom(1);
    const kinds = new Set();
    for (let round = 0; round < 300; round++) {
      const rows = Array.from({ length: 4 }, () =>
        Array.from({ length: 5 }, () => pick([...'..............oooooX'], random)).join(''),
      );
      const chart = drawnChart(
        pick(
          [
            [4, 2],
            [5, 2],
            [3, 1],
            [5, 3],
            [5, 4],
          ],
          random,
        ),
        rows,
        'miss',
      );
      if (!bruteForce(chart)) continue;
      const { chances, best, reason } = hintFor(chart);
      const percents = chances.map((chance) => Math.round(100 * chance));
      assert.equal(reason === null, percents[best] === Math.max(...percents));
      if (reason === null) continue;

      const [, rivalName, figure, name, size] = /^(\w+) shows (\d+)%\. But (\w+) \D*(\d)?/.exec(reason);
      const rival = square(rivalName);
      assert.deepEqual(
        [square(name), percents[rival], +figure],
        [best, Math.max(...percents), percents[rival]],
      );
      const kind = /keeps the search|to find a|already damaged/.exec(reason)[0];
      kinds.add(kind);
      if (kind === 'keeps the search') {
        const diagonal = (at, slant) => (columnOf(chart.sea, at) + slant * rowOf(chart.sea, at)) % +size;
        assert.ok(chart.afloat.includes(+size));
        assert.ok(
          [1, +size - 1].some((slant) => diagonal(best, slant) !== diagonal(rival, slant)),
          reason,
        );
      } else {
        const isHit = (ship) => ship.some((at) => chart.marks[at] === 'hit');
        const shares = bruteForce(chart, (ship) =>
          size ? ship.length === +size && !isHit(ship) : isHit(ship),
        );
        assert.ok(shares[best] > shares[rival], reason);
      }
    }
    assert.ok(kinds.has('keeps the search') && kinds.has('to find a'));
  });
});
