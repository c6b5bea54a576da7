import assert from 'node:assert/strict';
import { BUILDINGS } from '../../../src/engine/simp-city/buildings';
import { parseRows } from '../../../src/engine/simp-city/city';
import { CLASSIC } from '../../../src/engine/simp-city/rule-set';
import { breakdown, formatScoreLine, totalScore } from '../../../src/engine/simp-city/score';
import { pictureOf } from '../../../src/engine/simp-city/view/view';

const city = (text) => parseRows(text.split(' / '));
const line = (text, code) => formatScoreLine(breakdown(city(text), [code])[0]);

describe('scoring a city', () => {
  it('scores the worked example term by term', () => {
    const example = city('HWY HWY HWY FAC / BCH HSE HSE SHP / BCH SHP HSE FAC / HWY FAC HWY HWY');
    assert.deepEqual(breakdown(example, CLASSIC.buildings).map(formatScoreLine), [
      'BCH: 3 + 3 = 6',
      'FAC: 3 + 3 + 3 = 9',
      'HSE: 4 + 3 + 1 = 8',
      'SHP: 2 + 3 = 5',
      'HWY: 3 + 3 + 3 + 1 + 2 + 2 = 14',
    ]);
    assert.equal(totalScore(example), 42);
  });

  it('gives the best classic city 64', () => {
    assert.equal(
      totalScore(city('BCH HSE HSE BCH / HSE BCH HSE BCH / BCH HSE BCH HSE / HSE BCH HSE BCH')),
      64,
    );
  });

  const cases = [
    ['beaches on both coasts and inland', 'BCH BCH BCH', 'BCH: 3 + 1 + 3 = 7'],
    ['a fifth factory, last in reading order', 'FAC FAC FAC / FAC ... FAC', 'FAC: 4 + 4 + 4 + 4 + 1 = 17'],
    ['a house by a factory, whatever else is near', 'BCH HSE FAC / ... BCH ...', 'HSE: 1 = 1'],
    ['a house with nothing it likes', 'HSE HWY / PRK BCH', 'HSE: 0 = 0'],
    [
      'shops, for which a shop is a type and an empty square is not',
      'SHP SHP HWY / ... HWY ...',
      'SHP: 1 + 2 = 3',
    ],
    [
      'highways, which join neither downwards nor round the edge',
      '... HWY HWY / HWY ... HWY',
      'HWY: 2 + 2 + 1 + 1 = 6',
    ],
    [
      'parks, once a group and not across a corner',
      'PRK ... PRK / PRK ... PRK / ... PRK ...',
      'PRK: 3 + 3 + 1 = 7',
    ],
    ['monuments on two corners', 'MON MON MON / ... ... ...', 'MON: 2 + 1 + 2 = 5'],
    ['monuments on three corners', 'MON MON MON / MON ... ...', 'MON: 4 + 4 + 4 + 4 = 16'],
    ['a type that is not built', 'HSE ...', 'FAC: 0'],
  ];
  for (const [what, rows, expected] of cases)
    it(`scores ${what}`, () => assert.equal(line(rows, expected.slice(0, 3)), expected));

  it('scores park groups of one to ten', () => {
    const sizes = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
    assert.deepEqual(
      sizes.map((size) => totalScore(city(Array(size).fill('PRK').join(' ')))),
      [1, 3, 8, 16, 22, 23, 24, 25, 26, 27],
    );
  });

  it('explains each tile', () => {
    const { tiles } = pictureOf(city('BCH HSE SHP / PRK PRK FAC'));
    assert.equal(tiles[1].reason, 'It is next to 1 shop (+1) and 1 beach (+2).');
    assert.equal(tiles[2].reason, 'It is next to 2 types: House and Factory.');
    assert.deepEqual(
      [tiles[4].points, tiles[4].reason],
      [null, 'Its group of 2 parks scores 3, counted once, at A2.'],
    );
  });

  it('has an example of each building, and no more types than a game code has room for', () => {
    for (const { code, example } of BUILDINGS) assert.ok(parseRows(example).cells.includes(code));
    assert.ok(BUILDINGS.length <= 10);
  });
});
