// The search for the best city, checked against the rules and against trying every game.
import assert from 'node:assert/strict';
import { pick, seededRandom } from '../../../src/engine/random';
import { replay } from '../../../src/engine/replay';
import { unwrap } from '../../../src/engine/result';
import { BUILDING_CODES } from '../../../src/engine/simp-city/city';
import { dailyIsland } from '../../../src/engine/simp-city/daily';
import { deal } from '../../../src/engine/simp-city/deal';
import { simpCity } from '../../../src/engine/simp-city/game';
import { CachedScore } from '../../../src/engine/simp-city/hindsight/cached-score';
import { exhaustiveFinish } from '../../../src/engine/simp-city/hindsight/exhaustive';
import { faceUp, finishOf } from '../../../src/engine/simp-city/hindsight/finish';
import { FinishSearch } from '../../../src/engine/simp-city/hindsight/search';
import { landOf } from '../../../src/engine/simp-city/islands/map-rules';
import { CLASSIC, startingCity } from '../../../src/engine/simp-city/rule-set';
import { build, isFull, legalBuilds } from '../../../src/engine/simp-city/rules';
import { totalScore } from '../../../src/engine/simp-city/score';
import { TWISTS } from '../../../src/engine/simp-city/twists';
import { loadBundled } from '../../../tools/bundled';
import { readAsset } from '../../../tools/read-asset';
import { randomGame } from './random-games';

const ISLAND = dailyIsland('2027-01-04').rules;
const SMALL = { width: 3, height: 3, buildings: ['BCH', 'HSE', 'SHP', 'PRK', 'MON'], twist: 'plazas' };

const byEveryGame = (state) =>
  isFull(state)
    ? totalScore(state.city)
    : Math.max(...legalBuilds(state).map((move) => byEveryGame(unwrap(build(state, move)))));

/** The score of a finish, played by the rules. */
const played = (state, { builds }) =>
  totalScore(builds.reduce((before, move) => unwrap(build(before, move)), state).city);

/** The rest of a game, from the state after so many turns. */
function restOf(states, turn: number) {
  const { city, built } = states.at(-1);
  const builds = built.slice(turn).map((square) => ({ building: city.cells[square], square }));
  return finishOf(states[turn].city, builds);
}

describe('the search for the best city', () => {
  it('keeps the score of a changing city, for every building and twist', () => {
    for (const twist of [undefined, ...TWISTS]) {
      const start = startingCity({ ...ISLAND, twist: twist?.id });
      const [score, random, land] = [new CachedScore(start, BUILDING_CODES), seededRandom(1), landOf(start)];
      const cells = start.cells.map((_, square) => (land.includes(square) ? BUILDING_CODES[0] : null));
      for (let change = 0; change < 1500; change++) {
        // Changes to a few squares come back to layouts that are in the cache.
        const square = pick(change % 100 < 30 ? land : land.slice(4, 7), random);
        const kind = random(BUILDING_CODES.length);
        score.set(square, kind);
        cells[square] = BUILDING_CODES[kind];
        assert.equal(score.total(), totalScore({ ...start, cells }), twist?.id);
      }
    }
  });

  it('is exact in the last turns, and from an empty city', () => {
    const tiny = { ...SMALL, width: 2, height: 2 };
    for (const [seed, rules] of [CLASSIC, ISLAND, SMALL, tiny, tiny].entries()) {
      const state = randomGame(rules, seed).at(-5);
      const finish = exhaustiveFinish(faceUp(state));
      assert.deepEqual([finish.total, played(state, finish)], Array(2).fill(byEveryGame(state)));
    }
  });

  it('anneals to the proven best of eight turns, by legal moves', () => {
    for (const [seed, rules] of [CLASSIC, ISLAND, SMALL].entries()) {
      const states = randomGame(rules, seed);
      const turn = states.length - 9;
      const state = states[turn];
      const options = { steps: 3e5, known: restOf(states, turn) };
      const finish = new FinishSearch(rules).bestFinish(faceUp(state), options);
      const proven = legalBuilds(state).map(
        (move) => exhaustiveFinish(faceUp(unwrap(build(state, move)))).total,
      );
      assert.deepEqual([finish.total, played(state, finish)], Array(2).fill(Math.max(...proven)));
    }
  });

  it('builds legally from turn 1, and never falls below the game that it is given', () => {
    for (const rules of [CLASSIC, ISLAND, { ...CLASSIC, width: 6, height: 6 }]) {
      const states = randomGame(rules, 3);
      const search = new FinishSearch(rules);
      const known = search.bestFinish(faceUp(states[0]), { steps: 3e4, known: restOf(states, 0) });
      assert.equal(played(states[0], known), known.total);
      assert.ok(known.total > totalScore(states.at(-1).city));
      assert.ok(search.bestFinish(faceUp(states[0]), { steps: 1, known }).total >= known.total);
    }
  });

  it('gives a deal one best city of at least par, whatever its seed, and none to a large city', async () => {
    const { loadCityPlayer } = loadBundled('src/engine/simp-city/computer-player.ts');
    const player = await loadCityPlayer(readAsset);
    const game = { options: SMALL, setup: deal(SMALL, 5) };
    const best = player.best(game);
    assert.equal(totalScore(unwrap(replay(simpCity, SMALL, game.setup, best.moves)).city), best.total);
    assert.ok(best.total >= player.par(game).par);
    assert.deepEqual(player.best({ ...game, setup: { ...game.setup, seed: 6 } }), best);
    const large = { ...CLASSIC, width: 8, height: 5 };
    assert.equal(player.best({ options: large, setup: deal(large, 1) }), null);
  });
});
