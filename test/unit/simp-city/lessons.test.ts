import assert from 'node:assert/strict';
import { openRecord } from '../../../src/engine/match';
import { pick, seededRandom } from '../../../src/engine/random';
import { unwrap } from '../../../src/engine/result';
import { BUILDING_CODES, formatRows } from '../../../src/engine/simp-city/city';
import { simpCity } from '../../../src/engine/simp-city/game';
import {
  findLesson,
  FIRST_STEPS,
  lessonOnTopic,
  lessonOnTwist,
  LESSONS,
} from '../../../src/engine/simp-city/lessons';
import { lessonDeal, startLesson } from '../../../src/engine/simp-city/lessons/deal';
import { bestPossible, lessonHint } from '../../../src/engine/simp-city/lessons/search';
import {
  CLASSIC,
  lessonRulesSchema,
  placeName,
  recordRulesSchema,
  ruleSetSchema,
} from '../../../src/engine/simp-city/rule-set';
import { build, isFull, legalBuilds } from '../../../src/engine/simp-city/rules';
import { totalScore } from '../../../src/engine/simp-city/score';
import { TWISTS } from '../../../src/engine/simp-city/twists';
import { viewOf } from '../../../src/engine/simp-city/view/view';
import { validate } from '../../../src/engine/validate';
import { analyse, MOST_GREEDY_CHANCE, scoreIgnoringTwist } from '../../../tools/lessons/analysis';
import { movesOf } from './random-games';

/** The best score by the game's own rules, with none of the search's short cuts. */
function bestByPlaying(opening) {
  let states = [opening];
  while (!isFull(states[0])) {
    const next = states.flatMap((state) => legalBuilds(state).map((move) => unwrap(build(state, move))));
    states = [...new Map(next.map((state) => [state.city.cells.join(), state])).values()];
  }
  return Math.max(...states.map(({ city }) => totalScore(city)));
}

/** Every state of a game of random builds. */
function playAtRandom(lesson, seed) {
  const random = seededRandom(seed);
  const states = [startLesson(lesson)];
  for (let [state] = states; !isFull(state); states.push(state))
    state = unwrap(build(state, pick(legalBuilds(state), random)));
  return states;
}

describe('the lessons', () => {
  for (const lesson of LESSONS) {
    describe(lesson.id, () => {
      it('is a legal island, which the game calls by its name', () => {
        const { options } = lessonDeal(lesson);
        assert.deepEqual(unwrap(validate(lessonRulesSchema, options)), options);
        assert.equal(placeName(options), lesson.name);
        assert.equal(findLesson(lesson.id), lesson);
      });

      it('has the best score that it states, which its hints lead to', () => {
        let state = startLesson(lesson);
        assert.equal(bestByPlaying(state), lesson.best);
        for (let hint = lessonHint(state); hint.kind === 'build'; hint = lessonHint(state))
          state = unwrap(build(state, hint.build));
        assert.deepEqual(lessonHint(state), { kind: 'solved' });
        assert.deepEqual(simpCity.outcome(state), { kind: 'score', score: lesson.best });
      });

      if (FIRST_STEPS.slice(0, 2).includes(lesson))
        it('is always solved by taking the most points now', () => {
          assert.equal(analyse(lesson).greedyChance.toFixed(6), '1.000000');
        });
      else
        it('is solved at most one time in ten by taking the most points now', () => {
          assert.ok(analyse(lesson).greedyChance <= MOST_GREEDY_CHANCE);
        });

      if (lesson.twist)
        it('is not solved by the best play by the plain rule', () => {
          assert.ok(scoreIgnoringTwist(lesson) < lesson.best);
        });
    });
  }

  it('teach each building, by its plain rule, in a lesson whose every best city has one', () => {
    for (const code of BUILDING_CODES) {
      const lesson = lessonOnTopic(code);
      assert.ok(lesson && !lesson.twist, code);
      for (const { state } of analyse(lesson).bestCities)
        assert.ok(
          state.built.some((square) => state.city.cells[square] === code),
          code,
        );
    }
  });

  it('teach water, rock and landmarks on maps that have them', () => {
    assert.match(lessonOnTopic('water').map.join(), /~~~/);
    assert.match(lessonOnTopic('rock').map.join(), /\^\^\^/);
    assert.match(lessonOnTopic('landmarks').map.join(), /[A-Z]{3}/);
  });

  it('teach each twist that a daily can have', () => {
    for (const { id } of TWISTS.slice(0, 10)) assert.equal(lessonOnTwist(id)?.id, id);
  });
});

describe('the search of a lesson', () => {
  it('knows what is still possible after any moves, and the fewest of them to undo', () => {
    const undone = new Set();
    for (const [seed, lesson] of LESSONS.entries()) {
      const states = playAtRandom(lesson, seed);
      const possible = [lesson.best, ...states.slice(1).map(bestByPlaying)];
      for (const [moves, state] of states.entries()) {
        assert.equal(bestPossible(state), possible[moves]);
        const tooMany = moves - possible.lastIndexOf(lesson.best);
        if (tooMany <= 0) continue;
        assert.deepEqual(lessonHint(state), { kind: 'undo', moves: tooMany });
        undone.add(tooMany);
      }
    }
    assert.ok(undone.has(1) && undone.has(3));
  });

  it('is exact at ten turns', () => {
    const map = ['... ... ... ... ... ~~~', '~~~ ... ... ... ... ...'];
    const opening = startLesson({ map, draws: Array(5).fill(['BCH HSE', 'HSE HSE']).flat() });
    assert.equal(bestPossible(opening), bestByPlaying(opening));
  });
});

describe('a lesson as a game', () => {
  const threeTurns = { map: ['... ...', '... ~~~'], draws: Array(3).fill('PRK PRK') };
  const tenTurns = { map: ['... ... ... ... ... ~~~', '~~~ ... ... ... ... ...'] };
  const oneType = { ...tenTurns, draws: Array(10).fill('HWY HWY') };
  const everyType = {
    map: ['... ... ... ... ... MON', '~~~ ... ... ... ... ...'],
    draws: Array.from({ length: 10 }, (_, turn) => `${BUILDING_CODES[turn % 7]} SHP`),
    twist: 'plazas',
  };

  it('is stored, played and shown with 3 to 10 turns and any number of buildings, though it is not listed', () => {
    for (const lesson of [threeTurns, oneType, everyType]) {
      const states = playAtRandom(lesson, 1);
      const head = { version: 2, id: 'a', game: 'simp-city', origin: { kind: 'fresh' } };
      const record = { ...head, ...lessonDeal(lesson), moves: movesOf(states.at(-1)), undone: [] };
      assert.deepEqual(unwrap(openRecord(record)).state, states.at(-1));
      assert.equal(states.length, lesson.draws.length + 1);
      assert.deepEqual(formatRows(states[0].city), lesson.map);
      for (const state of states) {
        assert.equal(viewOf(state).turns, lesson.draws.length);
        assert.ok(simpCity.summary(state).status.startsWith(`Score ${totalScore(state.city)} `));
      }
    }
  });

  it('cannot be chosen as a custom game', () => {
    const { options } = lessonDeal(threeTurns);
    assert.match(validate(ruleSetSchema, options).message, /exactly 5 different buildings/);
    assert.match(validate(ruleSetSchema, { ...options, buildings: CLASSIC.buildings }).message, /12 to 24/);
  });

  it('is refused if its map or twist does not fit', () => {
    const { options } = lessonDeal(oneType);
    const faults = [
      [{ map: [options.map[0], '... ... ... ... ... ...'] }, /3 to 10 empty squares/],
      [{ width: 2, map: ['... ...', '~~~ ~~~'] }, /3 to 10 empty squares/],
      [{ map: [options.map[0], 'MON ... ... ... ... ...'] }, /landmark/],
      [{ twist: 'plazas' }, /buildings in play/],
    ];
    for (const [change, message] of faults) {
      assert.match(validate(lessonRulesSchema, { ...options, ...change }).message, message);
      assert.equal(validate(recordRulesSchema, { ...options, ...change }).ok, false);
    }
  });

  it('leaves the records of other games as strict as they were', () => {
    assert.deepEqual(unwrap(validate(recordRulesSchema, CLASSIC)), CLASSIC);
    assert.match(validate(recordRulesSchema, { ...CLASSIC, buildings: ['HSE'] }).message, /exactly 5/);
  });
});
