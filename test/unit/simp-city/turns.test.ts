import assert from 'node:assert/strict';
import fc from 'fast-check';
import { pick, seededRandom } from '../../../src/engine/random';
import { playText } from '../../../src/engine/replay';
import { BUILDING_CODES } from '../../../src/engine/simp-city/buildings';
import { deal } from '../../../src/engine/simp-city/deal';
import { simpCity } from '../../../src/engine/simp-city/game';
import { CLASSIC, copiesOfEach } from '../../../src/engine/simp-city/rule-set';
import { build, legalBuilds, offers, pool, start } from '../../../src/engine/simp-city/rules';
import { totalScore } from '../../../src/engine/simp-city/score';
import { viewOf } from '../../../src/engine/simp-city/view/view';
import { runs } from '../../support/runs';

const side = fc.integer({ min: 2, max: 10 });
const ruleSets = fc.record({
  width: side,
  height: side,
  buildings: fc.subarray([...BUILDING_CODES], { minLength: 5, maxLength: 5 }),
});
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** Every state of a game of random builds. */
function randomGame(rules, seed) {
  const random = seededRandom(seed);
  const states = [start(rules, deal(rules, seed)).value];
  while (legalBuilds(states.at(-1)).length > 0)
    states.push(build(states.at(-1), pick(legalBuilds(states.at(-1)), random)).value);
  return states;
}

describe('the turns of Simp City', () => {
  it('has 38 buildings remaining on turn 1, and lasts 16 turns', () => {
    const states = randomGame(CLASSIC, 1);
    assert.equal(sum(Object.values(pool(states[0]))), 38);
    assert.equal(states.length, 17);
    assert.deepEqual(
      states.map((state) => simpCity.outcome(state) !== undefined),
      [...Array(16).fill(false), true],
    );
  });

  it('stocks larger cities with half as many copies as squares, rounded up', () => {
    assert.deepEqual(
      [
        [2, 2],
        [4, 4],
        [7, 3],
        [10, 10],
      ].map(([width, height]) => copiesOfEach({ width, height })),
      [8, 8, 11, 50],
    );
  });

  it('refuses each kind of bad build with its own code', () => {
    const first = start(CLASSIC, deal(CLASSIC, 1)).value;
    const { state } = playText(simpCity, first, `${offers(first)[0]} b2`).value;
    const codes = ['b2', 'c3', 'e2', 'two'].map(
      (square) => playText(simpCity, state, `${offers(state)[0]} ${square}`).code,
    );
    assert.deepEqual(codes, ['occupied', 'unconnected', 'off-board', 'unreadable']);
    assert.equal(playText(simpCity, state, 'PRK b3').code, 'not-offered');
  });

  it('conserves the pool: every copy is remaining, on offer, built or discarded', () => {
    fc.assert(
      fc.property(ruleSets, fc.nat(), (rules, seed) => {
        const seen = [];
        for (const state of randomGame(rules, seed)) {
          seen.push(...offers(state));
          for (const code of rules.buildings) {
            assert.ok(pool(state)[code] >= 0);
            assert.equal(
              pool(state)[code] + seen.filter((other) => other === code).length,
              copiesOfEach(rules),
            );
          }
        }
      }),
      runs(30),
    );
  });

  it('previews exactly what each build adds', () => {
    fc.assert(
      fc.property(ruleSets, fc.nat(), (rules, seed) => {
        const state = pick(randomGame(rules, seed), seededRandom(seed));
        for (const { code, previews } of viewOf(state).offers) {
          for (const { square, gain } of previews)
            assert.equal(
              gain,
              totalScore(build(state, { building: code, square }).value.city) - totalScore(state.city),
            );
        }
      }),
      runs(30),
    );
  });

  it('shows nothing of the seed or the draws to come', () => {
    const dealt = deal(CLASSIC, 5);
    const other = { seed: 6, draws: [...dealt.draws.slice(0, 2), ...dealt.draws.slice(2).reverse()] };
    assert.deepEqual(viewOf(start(CLASSIC, other).value), viewOf(start(CLASSIC, dealt).value));
  });

  it('draws fairly, over copies rather than types, even from consecutive seeds', () => {
    const deals = Array.from({ length: 10_000 }, (_, seed) => deal(CLASSIC, seed).draws);
    const assertShare = (test, expected) => {
      const deviation = Math.sqrt((expected * (1 - expected)) / deals.length);
      assert.ok(Math.abs(deals.filter(test).length / deals.length - expected) < 4 * deviation);
    };
    for (const place of [0, 1, 15, 31])
      for (const code of CLASSIC.buildings) assertShare((draws) => draws[place] === code, 1 / 5);
    assertShare((draws) => draws[0] === draws[1], 7 / 39);
  });
});
