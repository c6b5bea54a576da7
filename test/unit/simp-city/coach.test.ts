// The coach's costs, reasons, summary and puzzles, with each claim checked against the rules.
import assert from 'node:assert/strict';
import { sum } from '../../../src/engine/lists';
import { replay } from '../../../src/engine/replay';
import { unwrap } from '../../../src/engine/result';
import { isError } from '../../../src/engine/review';
import { greedyScore } from '../../../src/engine/simp-city/advisor/par';
import { positionInState } from '../../../src/engine/simp-city/advisor/position';
import { openSquares, parseRows, withBuilding } from '../../../src/engine/simp-city/city';
import { costOf, gradeOf } from '../../../src/engine/simp-city/coach/grading';
import { describeComparison } from '../../../src/engine/simp-city/coach/reason';
import { lessonOf } from '../../../src/engine/simp-city/coach/summary';
import { dailyIsland } from '../../../src/engine/simp-city/daily';
import { deal } from '../../../src/engine/simp-city/deal';
import { simpCity } from '../../../src/engine/simp-city/game';
import { CLASSIC, withoutTwist } from '../../../src/engine/simp-city/rule-set';
import { formatBuild, parseBuild } from '../../../src/engine/simp-city/rules';
import { breakdown, totalScore } from '../../../src/engine/simp-city/score';
import { cityOf, viewOf } from '../../../src/engine/simp-city/view/view';
import { loadBundled } from '../../../tools/bundled';
import { readAsset } from '../../../tools/read-asset';
import { movesOf, randomGame } from './random-games';

const TWISTED = { width: 4, height: 3, buildings: ['FAC', 'HSE', 'HWY', 'PRK', 'MON'], twist: 'sight-lines' };

const gainOf = ({ city }, { building, square }) =>
  totalScore(withBuilding(city, square, building)) - totalScore(city);

describe('the Simp City coach', () => {
  let coach;
  let advisor;
  /** Careless games, with their reviews. */
  let games;
  before(async () => {
    coach = loadBundled('test/unit/simp-city/coach-parts.ts');
    advisor = await coach.loadAdvisor(readAsset);
    games = [CLASSIC, TWISTED, TWISTED].map((rules, seed) => {
      const states = randomGame(rules, seed);
      const game = { options: rules, setup: states[0].deal, moves: movesOf(states.at(-1)) };
      return { states, review: [...coach.reviewGame(advisor, game)].at(-1) };
    });
  });

  /** Judges the last of some moves on a date's island, with no twist. */
  function judgeLast(date: string, moves: string[]) {
    const { rules: twisted, seed } = dailyIsland(date);
    const rules = withoutTwist(twisted);
    const state = unwrap(replay(simpCity, rules, deal(rules, seed), moves.slice(0, -1)));
    return coach.judgeTurn(advisor, state, unwrap(parseBuild(state, moves.at(-1))));
  }

  it('does not credit one park with the group that the other also makes', () => {
    const moves = ['PRK A4', 'SHP B5', 'PRK C4', 'HWY C6', 'HWY B6', 'PRK D4', 'HWY D6', 'PRK A5'];
    const { step } = judgeLast('2027-01-01', moves);
    assert.match(step.caption, /^It scores the same at once as a Park at A3/);
    assert.doesNotMatch(`${step.caption} ${step.best.reason}`, /group|more points from parks/);
  });

  it('does not warn of factories beside houses when there is no house', () => {
    const turn = judgeLast('2026-12-26', ['MON B2', 'FAC C3']);
    assert.doesNotMatch(`${turn.step.caption} ${lessonOf([turn], turn.state.city)}`, /apart|spoil/);
    assert.match(turn.step.best.reason, /^Compared with a Factory at C3, it leads to about/);
  });

  it('charges only what the evidence shows', () => {
    const leads = [
      [3, 0],
      [3, 0.2],
      [3, 2],
      [0.3, 0.4],
      [-1, 0.1],
    ];
    assert.deepEqual(
      leads.map(([mean, error]) => gradeOf(costOf({ mean, error }))),
      ['blunder', 'blunder', 'good', 'best', 'best'],
    );
  });

  it('finds exactly which buildings differ, where the last square leaves no doubt', () => {
    for (const { states } of games) {
      const state = states.at(-2);
      const position = positionInState(state);
      const { builds } = advisor.rate(position);
      const [one, other] = [builds[0], builds.at(-1)].map(({ building, square }) =>
        breakdown(withBuilding(state.city, square, building), state.rules.buildings),
      );
      assert.deepEqual(
        advisor.compare(position, builds[0], builds.at(-1), 'measure').byBuilding,
        one.map(({ code, sum: points }, at) => ({ code, mean: points - other[at].sum, error: 0 })),
      );
    }
  });

  it('splits a sampled lead into buildings that add up to it', () => {
    const position = positionInState(games[1].states[3]);
    const { best, builds } = advisor.rate(position);
    const worst = builds.reduce((low, each) => (each.expected < low.expected ? each : low));
    const { lead, byBuilding } = advisor.compare(position, best, worst, 'measure');
    assert.ok(lead.mean > 2 * lead.error);
    assert.ok(Math.abs(sum(byBuilding.map(({ mean }) => mean)) - lead.mean) < 1e-9);
  });

  for (const [leads, words] of [
    [{ PRK: 3, FAC: -1 }, 'about 3.0 more points from parks, for 1.0 fewer from factories.'],
    [
      { PRK: 1, HSE: 2, FAC: -2.5 },
      'about 2.0 more points from houses and 1.0 more from parks, for 2.5 fewer from factories.',
    ],
    [{ PRK: 1, HSE: 2, FAC: -3.5 }, 'about 2.0 more points from houses, and 1.0 more from parks.'],
    [{ PRK: 1, FAC: -0.35 }, 'about 1.0 more points from parks.'],
    [{ PRK: 0.35, HSE: 0.2 }, 'no one type of building makes the difference.'],
  ]) {
    it(`says "${words}"`, () => {
      const byBuilding = Object.entries(leads).map(([code, mean]) => ({ code, mean, error: 0.2 }));
      const text = describeComparison(
        { city: parseRows(['... ...']) },
        { building: 'SHP', square: 1 },
        { byBuilding },
      );
      assert.ok(text.includes('a Shop at B1') && text.endsWith(words), text);
    });
  }

  it('says truly what a move, a better one and a hint add at once', () => {
    const seen = new Set();
    for (const { states, review } of games) {
      for (const { index, grade, caption, detail } of review.steps) {
        const [played, best] = [detail.played, detail.best].map((move) => gainOf(states[index], move));
        const claim =
          grade === 'best'
            ? `It ${played < 0 ? 'loses' : 'adds'} ${Math.abs(played)} point`
            : played === best
              ? 'It scores the same at once'
              : `It scores ${Math.abs(played - best)} ${played > best ? 'more' : 'less'} at once`;
        assert.ok(caption.startsWith(claim), `${caption} should start: ${claim}`);
        seen.add(claim.replace(/\d+/, ''));
      }
    }
    assert.ok(seen.size >= 4);
    const position = positionInState(games[2].states[4]);
    const ratings = advisor.rate(position);
    const hint = coach.reasonFor(advisor, position, ratings);
    assert.match(
      hint,
      new RegExp(`^Build a \\w+ at \\w+\\. It adds ${gainOf(position, ratings.best)} points? now\\. \\w`),
    );
  });

  it('compares the two cities by building, exactly', () => {
    for (const { states, review } of games) {
      const { byBuilding, advisor: own } = review.overview;
      const pointsIn = (city, code) => breakdown(city, [code])[0].sum;
      assert.equal(byBuilding.length, 5);
      for (const { code, player, advisor: theirs } of byBuilding)
        assert.deepEqual(
          [player, theirs],
          [states.at(-1).city, cityOf(own.picture)].map((city) => pointsIn(city, code)),
        );
    }
  });

  it('praises a move that cost least, counts errors as the list does, and gives no answer away', () => {
    for (const { states, review } of games) {
      const { steps, puzzles, lessons, overview } = review;
      const praised = steps[Number(/on turn (\d+)\./.exec(overview.praise)[1]) - 1];
      assert.ok(overview.praise.startsWith(`Your best move was a ${praised.played},`));
      assert.ok(!isError(praised));
      assert.ok(
        !puzzles.some((index) =>
          steps[index].answers.includes(formatBuild(states[0], praised.detail.played)),
        ),
      );
      assert.match(lessons[0], new RegExp(`of your ${steps.filter(isError).length} errors,`));
      assert.doesNotMatch(lessons[0], /\b[A-J]\d|turn/);
    }
  });

  it('sets puzzles that can be explained, with all that the game showed', () => {
    for (const { states, review } of games) {
      assert.ok(review.puzzles.length > 0);
      for (const step of review.steps) {
        const { puzzle } = step.detail;
        assert.equal(puzzle !== undefined, review.puzzles.includes(step.index));
        if (!puzzle) continue;
        const { offers, pool, corners } = viewOf(states[step.index]);
        assert.deepEqual(puzzle.view, { offers, pool, corners });
        assert.match(step.best.reason, /more points from/);
        offers.forEach(({ code: building, previews }, offer) =>
          previews.forEach(({ square }, at) => {
            const cost = puzzle.costs[offer][at];
            const isAnswer = step.answers.includes(formatBuild(states[0], { building, square }));
            assert.ok(isAnswer ? cost <= 0.5 : cost > 0.7, `${cost}`);
          }),
        );
      }
    }
  });

  it('sends little for the largest city', () => {
    const final = randomGame({ ...CLASSIC, width: 10, height: 10 }, 1).at(-1);
    // The size does not depend on the ratings, and real ones take seconds.
    const hasty = {
      rate: (position) => {
        const builds = position.offers.flatMap((building) =>
          openSquares(position.city).map((square) => ({ building, square, expected: square })),
        );
        return { builds, best: builds.at(-1) };
      },
      compare: () => ({ lead: { mean: 3, error: 0 }, byBuilding: [{ code: 'HSE', mean: 3, error: 0 }] }),
    };
    const reviews = [
      ...coach.reviewGame(hasty, { options: final.rules, setup: final.deal, moves: movesOf(final) }),
    ];
    assert.ok(reviews.length <= 17);
    assert.ok(JSON.stringify(reviews).length < 300_000, `${JSON.stringify(reviews).length} characters`);
  });

  it('measures against a greedy player that averages about 49', () => {
    const scores = Array.from({ length: 100 }, (_, seed) => greedyScore(randomGame(CLASSIC, seed)[0]));
    assert.ok(Math.abs(sum(scores) / scores.length - 48.8) < 1.5);
  });
});
