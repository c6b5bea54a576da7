// Islands: their rules, their generator, and the dailies that must never change.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { formatSquare } from '../../../src/engine/grid';
import { seededRandom } from '../../../src/engine/random';
import { cornersOf, openSquares, parseRows } from '../../../src/engine/simp-city/city';
import { formatCode, parseCode } from '../../../src/engine/simp-city/sharing/code';
import { dailyIsland } from '../../../src/engine/simp-city/daily';
import { deal } from '../../../src/engine/simp-city/deal';
import { simpCity } from '../../../src/engine/simp-city/game';
import { cityGuide } from '../../../src/engine/simp-city/view/guide';
import { DIFFICULTIES, generateIsland, randomIsland } from '../../../src/engine/simp-city/islands/generate';
import { landformOf, LANDFORMS } from '../../../src/engine/simp-city/islands/landform';
import {
  CLASSIC,
  ruleSetKey,
  ruleSetName,
  ruleSetSchema,
  scoreTableOf,
  turnsOf,
  withoutTwist,
} from '../../../src/engine/simp-city/rule-set';
import { build, offers, pool } from '../../../src/engine/simp-city/rules';
import { breakdown, formatScoreLine } from '../../../src/engine/simp-city/score';
import { cityOf, viewOf } from '../../../src/engine/simp-city/view/view';
import { validate } from '../../../src/engine/validate';
import pinned from '../../fixtures/islands.json';
import { scaled } from '../../support/runs';
import { randomGame } from './random-games';

const city = (text) => parseRows(text.split(' / '));
const names = (size, squares) => squares.map((square) => formatSquare(size, square)).join(' ');
const dateIn2027 = (day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);

const ISLAND = {
  width: 4,
  height: 4,
  buildings: CLASSIC.buildings,
  map: ['~~~ ... ... ...', '... HSE ^^^ ...', '... ... ... ...', '... ... ... ~~~'],
};

describe('the rules of islands', () => {
  const cases = [
    ['beaches by water but not by rock', '... BCH ~~~ ^^^ BCH ...', 'BCH: 3 + 1 = 4'],
    ['shops, for which water and rock are no type', '~~~ SHP ^^^ / ... HSE ...', 'SHP: 1 = 1'],
    ['roads broken by water and rock', 'HWY HWY ~~~ HWY ^^^ HWY', 'HWY: 2 + 2 + 1 + 1 = 6'],
    ['parks parted by rock', 'PRK ^^^ PRK PRK', 'PRK: 1 + 3 = 4'],
    [
      'monuments on corners that water makes and rock does not',
      '~~~ MON ... MON ^^^ / ... ... ... ... ...',
      'MON: 2 + 1 = 3',
    ],
  ];
  for (const [what, rows, expected] of cases) {
    it(`scores ${what}`, () =>
      assert.equal(formatScoreLine(breakdown(city(rows), [expected.slice(0, 3)])[0]), expected));
  }

  it('finds the corners', () =>
    assert.equal(names(ISLAND, cornersOf(parseRows(ISLAND.map))), 'B1 D1 A2 D3 A4 C4'));

  it('starts next to a landmark, which is not from the pool, and refuses water and rock', () => {
    const [opening] = randomGame(ISLAND, 1);
    const refusalAt = (square) => build(opening, { building: offers(opening)[0], square }).message;
    assert.equal(names(ISLAND, openSquares(opening.city)), 'B1 A2 B3');
    assert.equal(
      Object.values(pool(opening)).reduce((sum, count) => sum + count),
      38,
    );
    assert.match(refusalAt(0), /^A1 is water/);
    assert.match(refusalAt(6), /^C2 is rock/);
    assert.match(refusalAt(3), /not next to a building/);
  });

  it('has a turn for each empty square, and shows its ground and landmarks', () => {
    const states = randomGame(ISLAND, 2);
    assert.equal(states.length, 13);
    assert.match(simpCity.summary(states[0]).status, /Turn 1\/12/);
    assert.deepEqual(
      states.map((state) => simpCity.outcome(state) !== undefined),
      [...Array(12).fill(false), true],
    );
    const { turn, turns, picture, isComplete } = viewOf(states[12]);
    assert.deepEqual([turn, turns, isComplete], [12, 12, true]);
    assert.deepEqual(parseCode(formatCode({ rules: ISLAND, seed: 2 })).value, { rules: ISLAND, seed: 2 });
    assert.deepEqual(cityOf(picture), states[12].city);
  });

  const withRow = (row, text) => ({ ...ISLAND, map: ISLAND.map.with(row, text) });
  const faults = [
    [{ ...ISLAND, width: 7 }, /at most 6/],
    [withRow(0, '... ...'), /4 rows of 4/],
    [withRow(0, '~~~ ... ... XYZ'), /4 rows of 4/],
    [{ ...ISLAND, map: [] }, /4 rows of 4/],
    [{ ...ISLAND, map: Array(4).fill('... ... ... ...') }, /needs water/],
    [withRow(0, 'MON ... ... ...'), /landmark must be/],
    [withRow(0, '~~~ ~~~ ... ...'), /12 to 24/],
    [
      { ...ISLAND, map: ['... ~~~ ... ...', '~~~ ... ... ...', '... ... ... ...', '... ... ... ...'] },
      /one piece/,
    ],
    [withRow(0, '.'.repeat(101)), /too large/],
  ];
  it('names what is wrong with a map', () => {
    for (const [rules, message] of faults) assert.match(validate(ruleSetSchema, rules).message, message);
  });

  it('gives each preset a high-score table, and all other islands one between them', () => {
    const presets = cityGuide().presets;
    for (const { name, rules } of presets) {
      assert.deepEqual(validate(ruleSetSchema, rules).value, rules);
      assert.deepEqual(scoreTableOf(rules), { key: ruleSetKey(rules), name, isAgainstPar: false });
    }
    assert.deepEqual(scoreTableOf(randomIsland(1)), scoreTableOf(ISLAND));
    assert.notEqual(ruleSetKey(ISLAND), ruleSetKey(CLASSIC));
    assert.equal(scoreTableOf(CLASSIC).key, '4x4:BCH,FAC,HSE,SHP,HWY');
  });
});

describe('making islands', () => {
  it('can draw every landform at every difficulty', () => {
    for (const [level, { turns }] of DIFFICULTIES.entries()) {
      for (const landform of LANDFORMS) {
        const rules = generateIsland({ level, landform, leftOut: ['FAC', 'SHP'] }, seededRandom(level));
        assert.equal(landformOf(parseRows(rules.map)), landform);
        assert.ok([turns, turns + 1].includes(turnsOf(rules)));
      }
    }
  });

  it('makes a legal island from any seed, whose code deals it', () => {
    for (let seed = 0; seed < scaled(100); seed++) {
      const coded = { rules: randomIsland(seed), seed };
      assert.deepEqual(parseCode(formatCode(coded)).value, coded);
    }
  });

  for (const { date, name, difficulty, rules, code, draws } of pinned.dates) {
    it(`makes the island of ${date} as it always has`, () => {
      const island = dailyIsland(date);
      assert.deepEqual(
        [island.name, island.difficulty, withoutTwist(island.rules)],
        [name, difficulty, rules],
      );
      assert.equal(deal(rules, island.seed).draws.join(' '), draws);
      assert.deepEqual(parseCode(code).value, { rules, seed: island.seed });
      assert.equal(ruleSetName(rules), name);
    });
  }

  it('makes all of 2027 as it always has: from Monday to Sunday, with five different types each day of a week', () => {
    const year = Array.from({ length: 365 }, (_, day) => dailyIsland(dateIn2027(day)));
    const listing = year
      .map((island) => `${island.name} ${formatCode({ ...island, rules: withoutTwist(island.rules) })}`)
      .join('\n');
    assert.equal(createHash('sha256').update(listing).digest('hex'), pinned.sha256Of2027);
    year.forEach(({ difficulty }, day) => {
      assert.equal(difficulty % 7, new Date(dateIn2027(day)).getUTCDay());
      const week = year.slice(day, day + 7).map(({ rules }) => rules.buildings.join());
      if (difficulty === 1) assert.equal(new Set(week).size, week.length);
    });
  });
});
