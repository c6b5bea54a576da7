// Twists: their scoring and words, their place in rule sets and codes, the daily schedule, and adding another.
import assert from 'node:assert/strict';
import { columnOf } from '../../../src/engine/grid';
import { unwrap } from '../../../src/engine/result';
import { buildingOf } from '../../../src/engine/simp-city/buildings';
import { parseRows, withBuilding } from '../../../src/engine/simp-city/city';
import { loadCityPlayer } from '../../../src/engine/simp-city/computer-player';
import { dailyIsland } from '../../../src/engine/simp-city/daily';
import { simpCity } from '../../../src/engine/simp-city/game';
import { randomIsland } from '../../../src/engine/simp-city/islands/generate';
import {
  CLASSIC,
  isClassic,
  ruleSetName,
  ruleSetSchema,
  scoreTableOf,
} from '../../../src/engine/simp-city/rule-set';
import { breakdown, formatScoreLine, totalScore } from '../../../src/engine/simp-city/score';
import { parseChat } from '../../../src/engine/simp-city/sharing/chat';
import { formatCode, formatResultCode, parseCode } from '../../../src/engine/simp-city/sharing/code';
import { findTwist, TWISTS, withTwist } from '../../../src/engine/simp-city/twists';
import { previewsOf } from '../../../src/engine/simp-city/view/preview';
import { cityOf, pictureOf, viewOf } from '../../../src/engine/simp-city/view/view';
import { validate } from '../../../src/engine/validate';
import { readAsset } from '../../../tools/read-asset';
import pinned from '../../fixtures/twists.json';
import { movesOf, randomGame } from './random-games';

const city = (twist, text) => withTwist(parseRows(text.split(' / ')), twist);
const dailyTwist = (date) => dailyIsland(date).rules.twist;
const dateIn2027 = (day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);

const islandFor = (twist) => randomIsland(1, twist);

describe('twists', () => {
  for (const [twist, rows, expected] of [
    ['quiet-coves', 'BCH HSE BCH HSE BCH / SHP SHP SHP HWY ...', 'BCH: 6 + 1 + 1 = 8'],
    ['quiet-coves', '... BCH ~~~ BCH ... / ... ... ... ... BCH', 'BCH: 6 + 1 + 1 = 8'],
    ['industrial-estate', 'FAC FAC ... / FAC ... FAC', 'FAC: 4 + 2 + 2 + 0 = 8'],
    ['industrial-estate', 'BCH HSE FAC', 'HSE: 1 = 1'],
    ['semi-detached', 'HSE HSE HSE ... HSE HSE FAC HSE', 'HSE: 5 + 1 + 5 + 5 + 1 + 1 = 18'],
    ['corner-shops', '~~~ SHP SHP SHP ^^^ / SHP ... ... ... ...', 'SHP: 5 + 1 + 1 + 5 = 12'],
    ['market-stalls', 'SHP SHP SHP / ... SHP ...', 'SHP: 2 + 0 + 2 + 4 = 8'],
    ['north-south', 'HWY HWY / HWY ^^^ / HWY HWY', 'HWY: 3 + 1 + 3 + 3 + 1 = 11'],
    ['pocket-parks', 'HSE PRK ~~~ PRK PRK / ... SHP ... HSE ...', 'PRK: 3 + 1 + 1 = 5'],
    ['threes', 'PRK PRK PRK ... PRK PRK / ... ... ... ... PRK PRK', 'PRK: 14 + 4 = 18'],
    ['sight-lines', 'MON ~~~ MON / ... MON ...', 'MON: 1 + 1 + 5 = 7'],
    ['plazas', 'HSE MON SHP ... MON / ^^^ HSE HSE MON ...', 'MON: 4 + 1 + 1 = 6'],
  ]) {
    it(`scores ${expected} under ${twist}`, () =>
      assert.equal(formatScoreLine(breakdown(city(twist, rows), [expected.slice(0, 3)])[0]), expected));
  }

  for (const [twist, rows, text] of [
    [
      'sight-lines',
      '... HSE MON',
      'A Monument here loses 3 points. It scores 1 itself. The Monument at C1 loses 4.',
    ],
    ['threes', '... PRK PRK PRK', 'A Park here loses 10 points. It makes a group of 4, worth 4.'],
    ['pocket-parks', '... PRK HSE', 'A Park here adds 0 points. It scores 1 itself. The Park at B1 loses 1.'],
  ]) {
    it(`previews "${text}"`, () =>
      assert.equal(previewsOf(city(twist, rows), findTwist(twist).code, [0])[0].text, text));
  }

  it('tells the art which way roads run, and whether parks join', () => {
    const { joinings, tiles } = pictureOf(city('north-south', 'HWY HWY / HWY HWY / HWY ...'));
    assert.deepEqual([joinings.HWY, tiles[0].isInFullRoad, tiles[1].isInFullRoad], ['column', true, false]);
    assert.deepEqual(pictureOf(city('pocket-parks', 'PRK PRK')).joinings, { HWY: 'row' });
  });

  it('shows each twist’s own rule and gains', () => {
    for (const twist of TWISTS) {
      const example = parseRows(twist.example);
      assert.notEqual(totalScore({ ...example, twist }), totalScore(example), twist.id);
      for (const state of randomGame(islandFor(twist), 1)) {
        const view = viewOf(state);
        assert.deepEqual([view.twist.name, cityOf(view.picture)], [twist.name, state.city]);
        const wantsCorners = (code) => (code === twist.code ? twist.id === 'corner-shops' : code === 'MON');
        const canCome = (code) =>
          view.offers.some((offer) => offer.code === code) || (!view.isComplete && view.pool[code] > 0);
        assert.equal(view.corners.length > 0, state.rules.buildings.filter(canCome).some(wantsCorners));
        for (const { code, rule, previews } of view.offers) {
          assert.equal(rule, (code === twist.code ? twist : buildingOf(code)).rule(state.rules.buildings));
          for (const { square, gain } of previews)
            assert.equal(view.score + gain, totalScore(withBuilding(state.city, square, code)));
        }
      }
    }
  });

  it('makes a rule set of its own, and must be for a building in play', () => {
    const rules = { ...CLASSIC, twist: 'corner-shops' };
    assert.equal(isClassic(rules), false);
    assert.equal(scoreTableOf(rules).key, '4x4:BCH,FAC,HSE,SHP,HWY:corner-shops');
    assert.equal(ruleSetName(rules), '4×4 · BCH FAC HSE SHP HWY · Corner shops');
    assert.match(validate(ruleSetSchema, { ...CLASSIC, twist: 'plazas' }).message, /buildings in play/);
    assert.match(validate(ruleSetSchema, { ...CLASSIC, twist: 'moats' }).message, /no such twist/);
  });

  it('travels in the codes of deals and results', () => {
    for (const rules of [...TWISTS.map(islandFor), { ...CLASSIC, twist: 'north-south' }]) {
      const coded = { rules, seed: 7 };
      assert.deepEqual(parseCode(formatCode(coded)).value, coded);
      const final = randomGame(rules, 7).at(-1);
      const text = formatResultCode({ deal: coded, moves: movesOf(final), isPractice: false });
      const [result] = parseChat(text).value.results;
      assert.deepEqual([result.deal, result.score], [coded, totalScore(final.city)]);
    }
  });

  it('reads and writes its codes as it always has', () => {
    for (const { code, twist } of pinned.codes) {
      const { value } = parseCode(code);
      assert.deepEqual([value.rules.twist, formatCode(value)], [twist, code]);
    }
    for (const { code, twist, score } of pinned.results) {
      const [result] = parseChat(code).value.results;
      assert.deepEqual(
        [result.deal.rules.twist, result.score, formatResultCode(result)],
        [twist, score, code],
      );
    }
  });

  it('gives each date the twist that it always has', () => {
    for (const [date, twist] of Object.entries(pinned.dates)) assert.equal(dailyTwist(date), twist, date);
  });

  it('takes the twists in turn, each for one of the day’s buildings, and never two days running', () => {
    const twists = Array.from({ length: 140 }, (_, day) => dailyTwist(dateIn2027(day)));
    twists.forEach((twist, day) => {
      assert.ok(dailyIsland(dateIn2027(day)).rules.buildings.includes(findTwist(twist).code));
      assert.notEqual(twist, twists[day - 1]);
    });
    for (const { id } of TWISTS.slice(0, 10))
      assert.ok(twists.filter((twist) => twist === id).length >= 7, id);
  });

  describe('an eleventh', () => {
    const inland = {
      id: 'inland',
      name: 'Inland',
      code: 'BCH',
      rule: () => 'A beach scores 20 in column B.',
      shortRule: () => '20 in column B',
      example: ['BCH BCH ...'],
      points: (built, square) => (columnOf(built, square) === 1 ? 20 : 0),
      explain: () => 'Its column decides.',
      looksAt: () => [],
    };
    before(() => TWISTS.push(inland));
    after(() => TWISTS.pop());

    it('needs only its file and a line in the list, and changes no date', async () => {
      const rules = unwrap(validate(ruleSetSchema, { ...CLASSIC, width: 3, height: 2, twist: 'inland' }));
      const seed = [...Array(20).keys()].find((each) => simpCity.deal(rules, each).draws[0] === 'BCH');
      assert.deepEqual(parseCode(formatCode({ rules, seed })).value, { rules, seed });
      assert.equal(simpCity.guide().twists.at(-1).example.tiles[1].points, 20);
      const view = viewOf(randomGame(rules, seed)[0]);
      assert.deepEqual([view.offers[0].bestGain, view.breakdown[0].shortRule], [20, '20 in column B']);
      const [{ best, reason }] = (await loadCityPlayer(readAsset)).advise(view);
      assert.deepEqual([best.building, columnOf(rules, best.square)], ['BCH', 1]);
      assert.match(reason, /Beach at B\d. It adds 20 points now/);
      for (const [date, twist] of Object.entries(pinned.dates)) assert.equal(dailyTwist(date), twist, date);
    });
  });
});
