// The advisor's hints: exact at the end, repeatable, blind to the draws to come, and truthful.
import assert from 'node:assert/strict';
import { seededRandom, shuffled } from '../../../src/engine/random';
import { unwrap } from '../../../src/engine/result';
import type { CityAdvice, CityReview } from '../../../src/engine/simp-city/coach/advice';
import { openSquares, withBuilding, type City } from '../../../src/engine/simp-city/city';
import type * as Player from '../../../src/engine/simp-city/computer-player';
import { CLASSIC, ruleSetName, turnsOf, type RuleSet } from '../../../src/engine/simp-city/rule-set';
import {
  build,
  isFull,
  legalBuilds,
  formatBuild,
  pool,
  type Build,
  type CityState,
  type Pool,
} from '../../../src/engine/simp-city/rules';
import { totalScore } from '../../../src/engine/simp-city/score';
import { cityOf, pictureOf, viewOf } from '../../../src/engine/simp-city/view/view';
import { pictureFrom } from '../../../src/webview/simp-city/review/review-picture';
import { loadBundled } from '../../../tools/bundled';
import { readAsset } from '../../../tools/read-asset';
import { movesOf, randomGame } from './random-games';

const CUSTOM: RuleSet = { width: 3, height: 2, buildings: ['FAC', 'HSE', 'HWY', 'PRK', 'MON'] };
const ISLAND: RuleSet = {
  width: 4,
  height: 4,
  buildings: ['BCH', 'HSE', 'HWY', 'PRK', 'MON'],
  map: ['~~~ ... ... ...', '... PRK ^^^ ...', '... ... ... ...', '... ... ... ~~~'],
};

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
  // Playouts are several times slower under tsx.
  const { loadCityPlayer } = loadBundled<typeof Player>('src/engine/simp-city/computer-player.ts');
  let player: Player.CityPlayer;
  before(async () => {
    player = await loadCityPlayer(readAsset);
  });

  const adviceFor = (state: CityState): CityAdvice => [...player.advise(viewOf(state))][0];

  /** Given the game itself as the best that is known, a review skips its longest search. */
  function reviewsOf(state: CityState): CityReview[] {
    const best = { total: totalScore(state.city), moves: movesOf(state) };
    return [...player.review({ options: state.rules, setup: state.deal, moves: best.moves, best })];
  }

  function followAdvice(opening: CityState): CityState {
    let state = opening;
    while (!isFull(state)) state = unwrap(build(state, adviceFor(state).best));
    return state;
  }

  for (const rules of [CLASSIC, CUSTOM, ISLAND]) {
    describe(ruleSetName(rules), () => {
      it('matches brute force on the last three turns', () => {
        for (let seed = 1; seed <= (rules.map ? 1 : 4); seed++) {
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

      it('reviews a game turn by turn, and plays the deal as its hints and par do', () => {
        const states = randomGame(rules, 6);
        const final = states[turnsOf(rules)];
        const reviews = reviewsOf(final);
        const { progress, steps, overview } = reviews[reviews.length - 1];
        assert.equal(progress, 1);
        reviews.slice(0, -1).forEach((review, at) => assert.ok(review.progress < reviews[at + 1].progress));

        assert.deepEqual(
          steps.map(({ detail }) => formatBuild(final, detail.played)),
          movesOf(final),
        );
        steps.forEach(({ index, cost, answers, grade, detail }, turn) => {
          assert.deepEqual(pictureFrom(detail.tiles, overview), pictureOf(states[index].city));
          assert.ok(cost >= 0);
          assert.equal(answers[0], formatBuild(final, detail.best));
          assert.equal(answers.includes(movesOf(final)[turn]), grade === 'best' || grade === 'good');
        });
        assert.equal(steps[steps.length - 1].value, totalScore(final.city));

        const own = followAdvice(states[0]);
        assert.deepEqual(cityOf(overview.picture), final.city);
        assert.equal(player.par({ options: rules, setup: final.deal }).par, totalScore(own.city));
      });

      if (rules.map) return;

      it('finds no fault in its own game', () => {
        const { steps, overview } = reviewsOf(followAdvice(randomGame(rules, 7)[0])).at(-1);
        assert.ok(steps.every(({ cost, grade }) => cost === 0 && grade === 'best'));
        assert.notEqual(overview.verdict, 'mistake');
      });

      it('charges nothing for a mirror image of its opening', () => {
        const [opening] = randomGame(rules, 8);
        const { building, square } = adviceFor(opening).best;
        const mirrored = { building, square: rules.width * rules.height - 1 - square };
        const [step] = reviewsOf(followAdvice(unwrap(build(opening, mirrored)))).at(-1).steps;
        assert.equal(step.cost, 0);
        assert.equal(step.detail.best.square, mirrored.square);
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
