// What the page is told about tiles, previews, offers and tips.
import assert from 'node:assert/strict';
import { TWISTS } from '../../../src/engine/simp-city/twists';
import { twistCardOf } from '../../../src/engine/simp-city/view/twist-card';
import { BUILDING_CODES, buildingOf, BUILDINGS } from '../../../src/engine/simp-city/buildings';
import { parseRows } from '../../../src/engine/simp-city/city';
import { randomIsland } from '../../../src/engine/simp-city/islands/generate';
import { previewsOf } from '../../../src/engine/simp-city/view/preview';
import { CLASSIC } from '../../../src/engine/simp-city/rule-set';
import { pictureOf, viewOf } from '../../../src/engine/simp-city/view/view';
import { randomGame } from './random-games';

const city = (text) => parseRows(text.split(' / '));
const tiles = (text) => pictureOf(city(text)).tiles;

describe('the view of a city', () => {
  const previews = [
    [
      '... ... / PRK PRK / PRK PRK',
      'PRK',
      [],
      'A Park here adds 6 points. That is +6 by making a group of 5 worth 22.',
    ],
    ['... FAC FAC / ... FAC FAC', 'FAC', [], 'A Factory here adds 1 point.'],
    [
      '... HWY HWY',
      'HWY',
      [
        [1, 1],
        [2, 1],
      ],
      'A Highway here adds 5 points. That is 3 of its own and +2 for 2 highways.',
    ],
    [
      '... HSE BCH / ... BCH ...',
      'FAC',
      [[1, -3]],
      'A Factory here loses 2 points. That is 1 of its own and −3 for the house at B1.',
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

  const progress = [
    ['FAC', 'FAC ... FAC', '2 of 4 factories'],
    ['HWY', 'HWY HWY ... HWY / HWY HWY HWY FAC', 'road 2 of 4'],
    ['HWY', '... ^^^ ... ...', 'room for a road of 2'],
    ['MON', 'MON ... / ... ...', '1 of 3 corners'],
    ['MON', 'MON FAC / FAC ...', 'too few corners left'],
    ['BCH', 'FAC ... ~~~ ... ... ...', '3 shore squares free'],
    ['PRK', 'PRK PRK PRK FAC PRK PRK ...', 'group 2 of 5'],
    ['HSE', '... BCH ... FAC', '1 square by a beach'],
    ['SHP', 'FAC ... BCH', 'up to 2 types beside'],
  ];
  for (const [code, rows, text] of progress)
    it(`says "${text}"`, () => assert.equal(buildingOf(code).progress(city(rows)), text));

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
        assert.ok(scoring.shortRule(inPlay).length <= 46, scoring.shortRule(inPlay));
        for (const { code, name, plural } of BUILDINGS.filter((each) => !inPlay.includes(each.code))) {
          assert.ok(!words.includes(name.toLowerCase()) && !words.includes(plural), `${code} in: ${words}`);
          assert.ok(!pictured.includes(code), `${code} in the picture of ${scoring.id}`);
        }
      }
  });

  it('keeps cards and tips short, and gives each tip only when it applies', () => {
    const games = [
      CLASSIC,
      { ...CLASSIC, width: 10, height: 3 },
      ...[1, 2, 3, 4, 5, 6].map((seed) => randomIsland(seed)),
    ];
    const needs = {
      'full-road': 'HWY',
      'four-factories': 'FAC',
      'park-group': 'PRK',
      'three-corners': 'MON',
    };
    const seen = new Set();
    for (const { offers, tips } of games.flatMap(randomGame).map(viewOf)) {
      for (const offer of offers) assert.ok(offer.progress.length <= 22, offer.progress);
      for (const { id, text } of tips) {
        seen.add(id);
        assert.ok(text.length <= 90, text);
        assert.ok(!(id in needs) || offers.some(({ code }) => code === needs[id]), id);
      }
    }
    assert.equal(seen.size, 7);
  });
});
