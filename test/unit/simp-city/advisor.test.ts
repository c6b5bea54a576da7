// The advisor's hints: exact at the end, repeatable, blind to the draws to come, and truthful.
import assert from 'node:assert/strict';
import { formatSquare, parseSquare } from '../../../src/engine/grid';
import type { ComputerPlayer } from '../../../src/engine/computer-player';
import { pick, seededRandom, shuffled } from '../../../src/engine/random';
import { unwrap } from '../../../src/engine/result';
import type { CityAdvice, CityReview } from '../../../src/engine/simp-city/advice';
import { positionInState } from '../../../src/engine/simp-city/advisor/position';
import { reasonFor } from '../../../src/engine/simp-city/advisor/reason';
import { BUILDINGS, buildingOf } from '../../../src/engine/simp-city/buildings';
import { openSquares, parseRows, withBuilding, type City } from '../../../src/engine/simp-city/city';
import { dailyIsland } from '../../../src/engine/simp-city/daily';
import type { CityTypes } from '../../../src/engine/simp-city/game';
import { loadCityPlayer } from '../../../src/engine/simp-city/computer-player';
import { CLASSIC, ruleSetName, turnsOf, type RuleSet } from '../../../src/engine/simp-city/rule-set';
import {
  build,
  isFull,
  legalBuilds,
  formatBuild,
  pool,
  start,
  type Build,
  type CityState,
  type Pool,
} from '../../../src/engine/simp-city/rules';
import { pointsAt, totalScore } from '../../../src/engine/simp-city/score';
import { cityOf, viewOf } from '../../../src/engine/simp-city/view';
import { readAsset } from '../../../tools/read-asset';
import { randomGame } from './random-games';

const CUSTOM: RuleSet = { width: 3, height: 2, buildings: ['FAC', 'HSE', 'HWY', 'PRK', 'MON'] };
const LARGE: RuleSet = { width: 6, height: 5, buildings: ['BCH', 'HSE', 'SHP', 'PRK', 'MON'] };

const ISLAND = dailyIsland('2026-12-22').rules;

/** The mean final score with best play, over each first draw and then each second. */
function bruteForce(city: City, left: Pool): number {
  if (openSquares(city).length === 0) return totalScore(city);
  const size = Object.values(left).reduce((sum, count) => sum + count);
  let mean = 0;
  for (const first of Object.keys(left).filter((code) => left[code] > 0)) {
    const fewer = { ...left, [first]: left[first] - 1 };
    for (const second of Object.keys(left).filter((code) => fewer[code] > 0)) {
      const rest = { ...fewer, [second]: fewer[second] - 1 };
      const values = [first, second].flatMap((code) =>
        openSquares(city).map((square) => bruteForce(withBuilding(city, square, code), rest)),
      );
      mean += (left[first] / size) * (fewer[second] / (size - 1)) * Math.max(...values);
    }
  }
  return mean;
}

describe('the Simp City advisor', () => {
  let player: ComputerPlayer<CityTypes>;
  before(async () => {
    player = await loadCityPlayer(readAsset);
  });

  const adviceFor = (state: CityState): CityAdvice => [...player.advise(viewOf(state))][0];

  function reviewsOf({ rules, deal: setup, city, built }: CityState): CityReview[] {
    const opening = unwrap(start(rules, setup));
    const moves = built.map((square) => formatBuild(opening, { building: city.cells[square] ?? '', square }));
    return [...player.review({ options: rules, setup, moves })];
  }

  function followAdvice(opening: CityState): CityState {
    let state = opening;
    while (!isFull(state)) state = unwrap(build(state, adviceFor(state).best));
    return state;
  }

  for (const rules of [CLASSIC, CUSTOM, ISLAND]) {
    describe(ruleSetName(rules), () => {
      it('matches brute force on the last three turns', () => {
        for (let seed = 1; seed <= 4; seed++) {
          for (const state of randomGame(rules, seed).slice(-4, -1)) {
            for (const { building, square, expected } of adviceFor(state).builds) {
              const exact = bruteForce(withBuilding(state.city, square, building), pool(state));
              assert.ok(Math.abs(expected - exact) < 1e-6, `seed ${seed}: ${expected}, not ${exact}`);
            }
          }
        }
      });

      it('rates every legal build once, and none above the best', () => {
        for (const state of randomGame(rules, 2).slice(0, -1)) {
          const { best, builds } = adviceFor(state);
          const texts = (list: readonly Build[]): string[] =>
            list.map((one) => formatBuild(state, one)).sort();
          assert.deepEqual(texts(builds), texts(legalBuilds(state)));
          assert.ok(builds.includes(best));
          assert.ok(builds.every(({ expected }) => Number.isFinite(expected) && expected <= best.expected));
        }
      });

      it('gives the same advice again, and after loading afresh', async () => {
        const states = randomGame(rules, 3);
        const advice = adviceFor(states[1]);
        adviceFor(states[0]);
        assert.deepEqual(adviceFor(states[1]), advice);
        assert.deepEqual([...(await loadCityPlayer(readAsset)).advise(viewOf(states[1]))], [advice]);
      });

      it('has no advice for a full city', () => {
        assert.deepEqual([...player.advise(viewOf(randomGame(rules, 4)[turnsOf(rules)]))], []);
      });

      it('does not depend on the order of the undrawn buildings', () => {
        const state = randomGame(rules, 5)[1];
        const { draws } = state.deal;
        const reordered = {
          seed: 0,
          draws: [...draws.slice(0, 4), ...shuffled(draws.slice(4), seededRandom(1))],
        };
        assert.notDeepEqual(reordered.draws, draws);
        assert.deepEqual(adviceFor({ ...state, deal: reordered }), adviceFor(state));
      });

      it('reviews a game turn by turn, then plays the deal as its hints would', () => {
        const states = randomGame(rules, 6);
        const final = states[turnsOf(rules)];
        const reviews = reviewsOf(final);
        const { progress, turns, costliest, advisor } = reviews[reviews.length - 1];
        assert.equal(progress, 1);
        reviews.slice(0, -1).forEach((review, at) => {
          assert.ok(review.progress < reviews[at + 1].progress);
          assert.deepEqual(review.turns, turns.slice(0, at + 1));
          assert.equal(review.advisor, null);
        });

        assert.deepEqual(
          turns.map(({ played }) => played.square),
          final.built,
        );
        turns.forEach(({ picture, played, best, cost }, turn) => {
          assert.deepEqual(cityOf(picture), states[turn].city);
          assert.ok(cost >= 0);
          assert.equal(cost, best.expected - played.expected);
        });
        assert.equal(turns[turns.length - 1].played.expected, totalScore(final.city));
        const worst = turns.map(({ cost }) => cost).sort((one, other) => other - one);
        assert.ok(costliest.length > 0 && costliest.length <= 3);
        assert.deepEqual(
          costliest.map((turn) => turns[turn].cost),
          worst.slice(0, costliest.length),
        );

        const { city } = followAdvice(states[0]);
        assert.ok(advisor);
        assert.deepEqual([advisor.score, cityOf(advisor.picture)], [totalScore(city), city]);
      });

      it('finds no fault in its own game', () => {
        const [review] = reviewsOf(followAdvice(randomGame(rules, 7)[0])).slice(-1);
        assert.ok(review.turns.every(({ cost }) => cost === 0));
        assert.deepEqual(review.costliest, []);
      });

      if (!rules.map)
        it('charges nothing for a mirror image of its opening', () => {
          const [opening] = randomGame(rules, 8);
          const { building, square } = adviceFor(opening).best;
          const mirrored = { building, square: rules.width * rules.height - 1 - square };
          const [{ turns }] = player.review({
            options: rules,
            setup: opening.deal,
            moves: [formatBuild(opening, mirrored)],
          });
          assert.equal(turns[0].cost, 0);
          assert.equal(turns[0].best.square, mirrored.square);
        });
    });
  }

  it('scores about what it expects in the classic game, and far above greedy play', () => {
    const openings = Array.from({ length: 8 }, (_, seed) => randomGame(CLASSIC, seed)[0]);
    const meanOf = (measure: (opening: CityState) => number): number =>
      openings.reduce((sum, opening) => sum + measure(opening), 0) / openings.length;
    const score = meanOf((opening) => totalScore(followAdvice(opening).city));
    assert.ok(score > 56, `mean ${score}`);
    assert.ok(Math.abs(meanOf((opening) => adviceFor(opening).best.expected) - score) < 2);
  });

  it('refuses damaged weights', async () => {
    await assert.rejects(
      loadCityPlayer(() => Promise.resolve(new Uint8Array(10))),
      /damaged/,
    );
  });
});

describe("the Simp City advisor's reasons", () => {
  const gainOf = (city: City, { building, square }: Build): number =>
    totalScore(withBuilding(city, square, building)) - totalScore(city);

  function checkReason(state: CityState, move: Build): void {
    const reason = reasonFor(positionInState(state), move);
    const after = withBuilding(state.city, move.square, move.building);
    const building = buildingOf(move.building);
    assert.ok(reason.startsWith(`A ${building.name} at ${formatSquare(after, move.square)} `), reason);
    assert.ok(
      reason.includes(building.explain(after, move.square, (code) => buildingOf(code).name.toLowerCase())),
      reason,
    );

    const [, verb, amount] = /(adds|costs) (\d+|no) point/.exec(reason) ?? assert.fail(reason);
    const claimed = amount === 'no' ? 0 : Number(amount) * (verb === 'costs' ? -1 : 1);
    const gain = gainOf(state.city, move);
    assert.equal(claimed, gain, reason);

    const shared = /(\d+) of them/.exec(reason);
    if (shared && move.building !== 'PRK')
      assert.equal(Number(shared[1]), gain - (building.points(after, move.square) ?? 0), reason);

    const [, how, others] = /(improving|harm to) ([^.]+)\./.exec(reason) ?? [];
    for (const name of others?.match(/[A-J]\d+/g) ?? []) {
      const other = unwrap(parseSquare(after, name));
      const change = (pointsAt(after, other) ?? 0) - (pointsAt(state.city, other) ?? 0);
      assert.ok(how === 'improving' ? change > 0 : change < 0, reason);
    }

    const prospect = /A (\w+) at (\w+) would then add (\d+) \((\d+) left/.exec(reason);
    if (!prospect) return;
    const { code } = BUILDINGS.filter(({ name }) => name === prospect[1])[0];
    const square = unwrap(parseSquare(after, prospect[2]));
    assert.ok(openSquares(after).includes(square), reason);
    assert.equal(Number(prospect[3]), gainOf(after, { building: code, square }), reason);
    assert.equal(Number(prospect[4]), pool(state)[code], reason);
    assert.ok(pool(state)[code] > 0, reason);
  }

  for (const rules of [CLASSIC, CUSTOM, LARGE]) {
    it(`are true of any build in ${ruleSetName(rules)}`, () => {
      const random = seededRandom(1);
      for (let seed = 1; seed <= 10; seed++) {
        for (const state of randomGame(rules, seed).slice(0, -1))
          checkReason(state, pick(legalBuilds(state), random));
      }
    });
  }

  it('tell the points, the rule and what comes next', () => {
    const city = parseRows(['HWY ... ...', '... ... ...']);
    const position = { city, offers: ['HWY', 'FAC'], pool: { BCH: 7, FAC: 7, HSE: 8, SHP: 8, HWY: 6 } };
    assert.equal(
      reasonFor(position, { building: 'HWY', square: 1 }),
      'A Highway at B1 adds 3 points, 1 of them by improving A1. It is part of a road 2 squares long. ' +
        'A Highway at C1 would then add 5 (6 left to draw).',
    );
  });
});
