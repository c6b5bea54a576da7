// What the page is told about tiles, previews and offers.
import assert from 'node:assert/strict';
import { allSquares, formatSquare, parseSquare } from '../../../src/engine/grid';
import { pointsAt } from '../../../src/engine/simp-city/score';
import { findTwist, TWISTS } from '../../../src/engine/simp-city/twists';
import { twistCardOf } from '../../../src/engine/simp-city/view/twist-card';
import { BUILDING_CODES, BUILDINGS } from '../../../src/engine/simp-city/buildings';
import { parseRows } from '../../../src/engine/simp-city/city';
import { previewsOf } from '../../../src/engine/simp-city/view/preview';
import { CLASSIC } from '../../../src/engine/simp-city/rule-set';
import { pictureOf, viewOf } from '../../../src/engine/simp-city/view/view';
import { randomGame } from './random-games';

const city = (text) => parseRows(text.split(' / '));
const tiles = (text) => pictureOf(city(text)).tiles;

describe('the view of a city', () => {
  const previews = [
    ['... ... / PRK PRK / PRK PRK', 'PRK', [], 'A Park here adds 6 points. It makes a group of 5, worth 22.'],
    ['... FAC FAC / ... FAC FAC', 'FAC', [], 'A Factory here adds 1 point.'],
    [
      '... HWY HWY',
      'HWY',
      [
        [1, 1],
        [2, 1],
      ],
      'A Highway here adds 5 points. It scores 3 itself. 2 Highways gain 2 in all.',
    ],
    [
      '... HSE BCH / ... BCH ...',
      'FAC',
      [[1, -3]],
      'A Factory here loses 2 points. It scores 1 itself. The House at B1 loses 3.',
    ],
  ];
  for (const [rows, code, changes, text] of previews) {
    it(`previews "${text}"`, () => {
      const [preview] = previewsOf(city(rows), code, [0]);
      assert.deepEqual([preview.changes, preview.text], [changes, text]);
    });
  }

  it('gives every park its group’s points', () => {
    for (const { text } of tiles('PRK PRK PRK'))
      assert.equal(text, 'Park. Its group of 3 parks scores 8, counted once, at A1.');
  });

  it('marks spoiled houses and full roads', () => {
    assert.deepEqual(
      tiles('HSE HSE FAC').map((tile) => tile.isSpoiled),
      [false, true, false],
    );
    const isFull = (text) => tiles(text)[1].isInFullRoad;
    assert.deepEqual(
      ['HWY HWY HWY', '~~~ HWY HWY HWY ^^^', 'HWY HWY ~~~', 'HWY HWY HWY ...', 'HWY HWY HWY FAC'].map(isFull),
      [true, true, false, false, false],
    );
  });

  const outlines = [
    ['BCH', '~~~ ... ... / ^^^ ... ...', 'B1', 'A1'],
    ['FAC', '... ... FAC / FAC HSE ...', 'A1', 'C1 A2'],
    ['HSE', '~~~ ... FAC / ... ... ...', 'B1', 'C1 B2'],
    ['HWY', 'FAC ... ... HWY ^^^ ...', 'C1', 'B1 D1'],
    ['PRK', '... PRK ... ... / FAC ~~~ ... ...', 'A1', 'B1 C1'],
    ['MON', '... ... ... / ... ... ~~~', 'B1', 'A1 C1 A2 B2'],
    ['north-south', '... ... / ... ... / FAC ...', 'A1', 'A2'],
    ['market-stalls', '... ... ~~~ / ... ... ... / ... ... SHP', 'B2', 'A1 A3 C3'],
    ['sight-lines', '... ~~~ ... / ... ... ...', 'A1', 'B1 C1 A2'],
    ['plazas', 'HSE ... ^^^ / SHP ... ... / HSE ... ...', 'B2', 'A1 B1 A2 C2 A3 B3 C3'],
  ];
  for (const [rule, rows, from, expected] of outlines)
    it(`outlines ${expected} for ${rule} at ${from}`, () => {
      const twist = findTwist(rule);
      const built = { ...city(rows), twist };
      const [{ square, looksAt }] = previewsOf(built, twist?.code ?? rule, [parseSquare(built, from).value]);
      const others = allSquares(built).filter((other) => other !== square && looksAt.includes(other));
      assert.equal(others.map((other) => formatSquare(built, other)).join(' '), expected);
    });

  it('scores every building the same without the buildings outside its outline', () => {
    for (const twist of [undefined, ...TWISTS]) {
      const buildings = ['FAC', 'HSE', 'HWY', 'PRK', 'MON'];
      if (twist && !buildings.includes(twist.code)) buildings[3] = twist.code;
      const { city: full } = randomGame({ width: 6, height: 5, buildings, twist: twist?.id }, 1).at(-1);
      pictureOf(full).tiles.forEach(({ points, looksAt }, square) => {
        const cells = full.cells.map((code, other) =>
          other === square || looksAt.includes(other) ? code : null,
        );
        assert.equal(pointsAt({ ...full, cells }, square), points, `${twist?.id} at ${square}`);
      });
    }
  });

  it('counts the draws that are still to come', () => {
    const counts = randomGame(CLASSIC, 1).map((state) => viewOf(state).drawsLeft);
    assert.deepEqual([counts[0], ...counts.slice(-3)], [30, 2, 0, 0]);
  });

  it('names and pictures on a card only the buildings that are in play, in few words', () => {
    const sets = BUILDING_CODES.flatMap((one, at) =>
      BUILDING_CODES.slice(at + 1).map((other) =>
        BUILDING_CODES.filter((code) => code !== one && code !== other),
      ),
    );
    for (const inPlay of sets)
      for (const scoring of [...BUILDINGS, ...TWISTS].filter(({ code }) => inPlay.includes(code))) {
        const words = `${scoring.rule(inPlay)} ${scoring.shortRule(inPlay)}`.toLowerCase();
        const pictured = scoring.id
          ? twistCardOf(scoring, inPlay).example.tiles.map((tile) => tile?.code)
          : [];
        // Two lines of a row in a side bar. The page tests check that no row cuts its rule.
        assert.ok(scoring.shortRule(inPlay).length <= 96, scoring.shortRule(inPlay));
        for (const { code, noun } of BUILDINGS.filter((each) => !inPlay.includes(each.code))) {
          for (const name of [noun.name, noun.plural])
            assert.ok(!words.includes(name.toLowerCase()), `${code} in: ${words}`);
          assert.ok(!pictured.includes(code), `${code} in the picture of ${scoring.id}`);
        }
      }
  });
});
