// The causes that reviews and hints name, on cities small enough to check by eye.
import assert from 'node:assert/strict';
import { formatSquare, parseSquare } from '../../../src/engine/grid';
import { unwrap } from '../../../src/engine/result';
import { buildingOf, scoringIn } from '../../../src/engine/simp-city/buildings';
import { BUILDING_CODES, emptySquares, parseRows, withBuilding } from '../../../src/engine/simp-city/city';
import { findCause } from '../../../src/engine/simp-city/coach/cause';
import { describeCause } from '../../../src/engine/simp-city/coach/reason';
import { roomOf } from '../../../src/engine/simp-city/coach/room';
import { groupPointsAt, pointsAt } from '../../../src/engine/simp-city/score';
import { TWISTS, withTwist } from '../../../src/engine/simp-city/twists';
import { randomGame } from './random-games';

/** The reason and its squares, if the playouts gain `lead` points by one type and nothing by the others. */
function reasonIn(rows: string, moves: string, type: string, { twist = undefined, lead = 3 } = {}) {
  const city = withTwist(parseRows(rows.split(' / ')), twist);
  const [better, worse] = moves
    .split(' > ')
    .map((text) => ({ building: text.slice(0, 3), square: unwrap(parseSquare(city, text.slice(4))) }));
  const pool = Object.fromEntries(BUILDING_CODES.map((code) => [code, 4]));
  const byBuilding = BUILDING_CODES.map((code) => ({ code, mean: code === type ? lead : 0, error: 0.1 }));
  const cause = findCause({ city, pool }, better, worse, { lead: { mean: lead, error: 0 }, byBuilding });
  const squares = [...new Set(cause?.squares)].map((square) => formatSquare(city, square));
  return cause && [describeCause(city, better, worse, cause), squares.sort().join(' ')];
}

describe('the cause of a mistake', () => {
  for (const [rows, moves, type, sentence, squares, twist] of [
    [
      '... HWY ... ... / ... SHP ... ...',
      'BCH A2 > BCH A1',
      'HWY',
      'A Beach at A1 cuts the road at B1 short: it has room for 3, not 4.',
      'A1 B1 C1 D1',
    ],
    [
      '... ... SHP ... / ... ... ... ...',
      'HWY C2 > HWY B1',
      'HWY',
      'A road through B1 has room for only 2. Through C2 it has room for 4.',
      'A2 B2 C2 D2',
    ],
    [
      '... ... SHP ... / ... ... ... ...',
      'FAC D1 > FAC C2',
      'HWY',
      'A Factory at C2 blocks a road of 4. The longest that still fits is 2.',
      'A2 B2 C2 D2',
    ],
    [
      'BCH HSE ... / ... BCH ...',
      'FAC A2 > FAC C1',
      'HSE',
      'A Factory at C1 spoils the House at B1, which can then score only 1, not 6.',
      'A1 B1 B2 C1',
    ],
    [
      'MON ... SHP / ... HSE ... / ... HSE ...',
      'FAC B1 > FAC A3',
      'MON',
      'A Factory at A3 uses up a corner, so the Monument at A1 can score only 2, not 4.',
      'A1 A3 C1 C3',
    ],
    [
      'PRK ... ... / SHP ... ...',
      'FAC B2 > FAC B1',
      'PRK',
      'A Factory at B1 boxes in the Park at A1, whose group can then score only 1.',
      'A1 B1',
    ],
    [
      '... ... ... / ... ... ... / HSE HSE HSE',
      'MON B2 > MON A2',
      'MON',
      'A Monument at A2 can score only 5. At B2 it has room to score 8.',
      'A1 A2 A3 B1 B2 B3 C1 C2 C3',
      'plazas',
    ],
    [
      'BCH ... BCH ... / ... ... ... ...',
      'FAC D2 > FAC B2',
      'HSE',
      'A Factory at B2 spoils B1, where a House would add 4.',
      'A1 B1 B2 C1',
    ],
    [
      'FAC ... ... / FAC ... ...',
      'FAC B1 > BCH C1',
      'HSE',
      'A Factory at B1 adds 5 at once, and a Beach at C1 only 3.',
      'A1 A2 B1',
    ],
    [
      '... PRK ... / ... SHP ...',
      'PRK A1 > BCH A2',
      'PRK',
      'A Park at A1 prepares C1, where a Park would then add 5.',
      'A1 A2 B1 C1 C2',
    ],
  ]) {
    it(sentence, () => assert.deepEqual(reasonIn(rows, moves, type, { twist }), [sentence, squares]));
  }

  it('is not told if the playouts do not bear it out, or if it is too small for the lead', () => {
    assert.equal(reasonIn('... HWY ... ... / ... SHP ... ...', 'FAC A2 > FAC A1', 'BCH'), undefined);
    assert.equal(reasonIn('FAC ... ... / FAC ... ...', 'FAC B1 > BCH C1', 'BCH', { lead: 9 }), undefined);
  });

  it('rests on the most that a building could score, under every rule', () => {
    const pointsOf = (city, square) =>
      scoringIn(city, city.cells[square]).joining === 'group'
        ? groupPointsAt(city, square)
        : pointsAt(city, square);
    function most(city, square, codes) {
      const next = emptySquares(city).at(0);
      if (next === undefined) return pointsOf(city, square);
      return Math.max(...codes.map((code) => most(withBuilding(city, next, code), square, codes)));
    }
    const scorings = [...BUILDING_CODES.map(buildingOf), ...TWISTS].filter(({ usesOrder }) => !usesOrder);
    for (const { code, id: twist } of scorings) {
      const buildings = [...new Set([code, 'BCH', 'FAC', 'HSE', 'SHP', 'HWY'])].slice(0, 5);
      for (let seed = 0; seed < 6; seed++) {
        const { city } = randomGame({ width: 4, height: 3, buildings, twist }, seed).at(-6);
        for (const square of emptySquares(city)) {
          const exact = most(withBuilding(city, square, code), square, buildings);
          assert.equal(
            roomOf(city, { building: code, square }, buildings),
            exact,
            `${twist ?? code} ${seed}`,
          );
        }
      }
    }
  });
});
