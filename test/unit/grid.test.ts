import assert from 'node:assert/strict';
import { allSquares, formatSquare, neighbours, parseSquare } from '../../src/engine/grid';

const CLASSIC = { width: 4, height: 4 };
const LARGEST = { width: 10, height: 10 };

describe('squares', () => {
  for (const text of ['b2', 'B2', ' B 2 ', '2b', 'Ｂ２', '\tb2\n']) {
    it(`reads ${JSON.stringify(text)} as B2`, () =>
      assert.deepEqual(parseSquare(CLASSIC, text), { ok: true, value: 5 }));
  }

  const refusals = {
    'off-board': ['e1', 'a5', 'a0', 'a10', 'z99', `a${'9'.repeat(50)}`],
    unreadable: ['', ' ', 'b', '22', 'bb2', 'b2b', 'b-2', 'b2.5', '<b>', '🏠'],
  };
  for (const [code, texts] of Object.entries(refusals)) {
    it(`refuses ${code} squares`, () =>
      assert.deepEqual(
        texts.map((text) => parseSquare(CLASSIC, text).code),
        texts.map(() => code),
      ));
  }

  it('reads back every name that it writes, so A10 is never A1', () => {
    for (const square of allSquares(LARGEST))
      assert.equal(parseSquare(LARGEST, formatSquare(LARGEST, square)).value, square);
  });

  it('counts only shared sides as next to, and does not wrap at an edge', () => {
    assert.deepEqual(neighbours(CLASSIC, 3), [2, 7]);
    assert.deepEqual(neighbours(CLASSIC, 5), [1, 4, 6, 9]);
    assert.deepEqual(neighbours({ width: 2, height: 8 }, 3), [1, 2, 5]);
  });
});
