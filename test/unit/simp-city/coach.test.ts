// The coach's grades, falls, summary and puzzles, with each claim checked against the rules.
import assert from 'node:assert/strict';
import { sum } from '../../../src/engine/lists';
import { replay } from '../../../src/engine/replay';
import { unwrap } from '../../../src/engine/result';
import { isError } from '../../../src/engine/review';
import { positionInState } from '../../../src/engine/simp-city/advisor/position';
import { openSquares, withBuilding } from '../../../src/engine/simp-city/city';
import { costOf, gradeOf } from '../../../src/engine/simp-city/coach/grading';
import { outcomeOf, summaryOf, verdictOf } from '../../../src/engine/simp-city/coach/summary';
import { dailyIsland } from '../../../src/engine/simp-city/daily';
import { deal } from '../../../src/engine/simp-city/deal';
import { simpCity } from '../../../src/engine/simp-city/game';
import { CLASSIC, withoutTwist } from '../../../src/engine/simp-city/rule-set';
import { formatBuild, parseBuild } from '../../../src/engine/simp-city/rules';
import { breakdown, totalScore } from '../../../src/engine/simp-city/score';
import { cityOf, viewOf } from '../../../src/engine/simp-city/view/view';
import { pictureFrom } from '../../../src/webview/simp-city/review/review-picture';
import { loadBundled } from '../../../tools/bundled';
import { readAsset } from '../../../tools/read-asset';
import { greedyScore } from '../../../tools/simp-city/greedy';
import { movesOf, randomGame } from './random-games';

const TWISTED = { width: 4, height: 3, buildings: ['FAC', 'HSE', 'HWY', 'PRK', 'MON'], twist: 'sight-lines' };

const scoreOf = ({ options, setup }, moves) =>
  totalScore(unwrap(replay(simpCity, options, setup, moves)).city);

describe('the Simp City coach', () => {
  let coach;
  let advisor;
  let player;
  /** Careless games, with every report of their reviews. Each is given itself as the best city known. */
  let games;
  before(async () => {
    coach = loadBundled('test/unit/simp-city/coach-parts.ts');
    advisor = await coach.loadAdvisor(readAsset);
    player = await coach.loadCityPlayer(readAsset);
    games = [CLASSIC, TWISTED, TWISTED].map((rules, seed) => {
      const states = randomGame(rules, seed);
      const best = { total: totalScore(states.at(-1).city), moves: movesOf(states.at(-1)) };
      const game = { options: rules, setup: states[0].deal, moves: best.moves, best };
      const reports = [...coach.reviewGame(advisor, game, assert.fail)];
      return { states, game, reports, review: reports.at(-1) };
    });
  });

  it('shows where a careful game lost 13 points to the draws', () => {
    const { rules, seed } = dailyIsland('2026-12-30');
    const moves =
      'HWY C2,BCH C1,BCH B1,FAC C3,MON B3,HWY D2,MON D3,HSE B4,MON E3,FAC E4,HSE A4,HWY E2,HWY F2,FAC F1,FAC C4,BCH A3,BCH A2';
    const game = { options: rules, setup: deal(rules, seed), moves: moves.split(',') };
    const { steps, overview, takeaways, puzzles } = [...player.review(game)].at(-1);
    assert.deepEqual(
      [
        overview.possible[0],
        ...steps.flatMap(({ turn, detail }) => (detail.fall ? `${overview.possible[turn]} on ${turn}` : [])),
      ],
      [80, '79 on 3', '70 on 7', '69 on 8', '67 on 15'],
    );
    assert.equal(overview.summary, 'The largest fall was on turn 7: a fair bet that lost 9 points.');
    assert.match(steps[6].caption, /With these draws, a Beach at \w+ would have kept 79\.$/);
    assert.match(takeaways[0], /^No move was a mistake/);
    assert.deepEqual([overview.verdict, puzzles, player.par(game).par], ['unlucky', [], 78]);
  });

  it('accounts for every point of a fall, even where the coach’s move would have lost some too', () => {
    const { options, setup, moves } = games[0].game;
    const { steps, overview } = [...player.review({ options, setup, moves })].at(-1);
    const short = steps.filter(
      ({ index, detail }) => detail.fall?.cities[1].total < overview.possible[index],
    );
    assert.ok(short.length > 0);
    for (const { index, caption } of short)
      assert.ok(caption.endsWith(`would have kept ${overview.possible[index]}.`), caption);
  });

  it('gives the grades before hindsight, and then what was possible a turn at a time', () => {
    for (const { reports, review } of games) {
      const graded = reports.filter(({ steps }) => steps.length > 0);
      const grades = ({ steps }) => steps.map(({ grade }) => grade);
      graded.forEach((report, at) => {
        assert.deepEqual([grades(report), report.overview.possible.length], [grades(review), at]);
        assert.equal(report.overview.verdict === null, report !== review);
      });
    }
  });

  it('falls from a city that can be built to the score, by steps that add up', () => {
    for (const { game, review } of games) {
      const { steps, overview, best } = review;
      assert.deepEqual([best.total, scoreOf(game, best.moves)], Array(2).fill(overview.possible[0]));
      assert.ok(best.total > game.best.total);
      const falls = steps.map(({ detail }) => detail.fall?.points ?? 0);
      assert.equal(best.total - sum(falls), scoreOf(game, game.moves));
      assert.ok(falls.every((points) => Number.isInteger(points) && points >= 0));
    }
  });

  it('shows a fall as two cities that grew from that turn, and score what it says', () => {
    for (const { states, review } of games) {
      const { steps, overview } = review;
      for (const { index, detail } of steps.filter((step) => step.detail.fall)) {
        const [played, other] = detail.fall.cities;
        assert.deepEqual([played.move, played.total], [detail.played, overview.possible[index + 1]]);
        assert.ok(other.total > played.total && other.total <= overview.possible[index]);
        for (const { move, total, tiles } of [played, other]) {
          const city = cityOf(pictureFrom(tiles, overview));
          const { cells } = withBuilding(states[index].city, move.square, move.building);
          assert.ok(cells.every((code, square) => code === null || code === city.cells[square]));
          assert.equal(totalScore(city), total);
        }
      }
    }
  });

  it('finds the best city itself if the one that it is given is not of its deal', () => {
    const [, { game, review }, { game: other }] = games;
    const reports = [...coach.reviewGame(advisor, { ...game, best: other.best }, () => review.best)];
    assert.deepEqual(reports.at(-1).best, review.best);
  });

  for (const [turns, outcome, summary, verdict] of [
    ['blunder 6, good 2', 'A mistake that lost 6 points.', /turn 1: a mistake that lost 6/, 'mistake'],
    ['good 7, mistake 3', 'A fair bet that lost 7 points.', /turn 1: a fair bet that lost 7/, 'unlucky'],
    ['best 1, mistake 1', 'A fair bet that lost 1 point.', /turn 2: a mistake that lost 1 point\./, 'sound'],
    ['mistake 0, best 0', 'A risk that came off.', /best city .* Turn 1 was a risk that came off/, 'sound'],
  ] as const) {
    it(`tells "${turns}" as "${outcome}"`, () => {
      const judged = turns.split(', ').map((text, at) => {
        const [grade, lost] = text.split(' ');
        return { grade, lost: Number(lost), cost: isError({ grade }) ? 2 : 0, state: { built: Array(at) } };
      });
      assert.deepEqual([outcomeOf(judged[0]), verdictOf(judged)], [outcome, verdict]);
      assert.match(summaryOf(judged), summary);
    });
  }

  it('speaks in whole points, and gives no square away in its summary', () => {
    for (const { states, review } of games) {
      const { steps, overview, takeaways } = review;
      const [hint] = player.advise(viewOf(states.at(-5)));
      assert.match(hint.reason, /^Build a \w+ at \w+\. \w/);
      const words = steps.flatMap(({ caption, best }) => [caption, best.reason]);
      assert.doesNotMatch([...words, hint.reason].join(' '), /\d\.\d/);
      assert.notEqual(takeaways[0], '');
      assert.doesNotMatch(`${overview.summary} ${takeaways[0]}`, /\b[A-J]\d/);
    }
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
    const { grade, cause } = judgeLast('2027-01-01', moves);
    assert.ok(isError({ grade }));
    assert.notEqual(cause?.subject.building, 'PRK');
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

  it('sets puzzles that can be explained, with all that the game showed', () => {
    for (const { states, review } of games) {
      assert.ok(review.puzzles.length > 0);
      for (const step of review.steps) {
        const { puzzle } = step.detail;
        assert.equal(puzzle !== undefined, review.puzzles.includes(step.index));
        if (!puzzle) continue;
        const { offers, pool, corners } = viewOf(states[step.index]);
        assert.deepEqual(puzzle.view, { offers, pool, corners });
        assert.ok(step.turn > 1 && step.best.reason !== '' && step.detail.squares.length > 0);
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
      ...coach.reviewGame(
        hasty,
        { options: final.rules, setup: final.deal, moves: movesOf(final) },
        assert.fail,
      ),
    ];
    assert.ok(reviews.length <= 17);
    assert.deepEqual([reviews.at(-1).progress, reviews.at(-1).overview.possible], [1, null]);
    assert.ok(JSON.stringify(reviews).length < 300_000, `${JSON.stringify(reviews).length} characters`);
  });

  it('measures against a greedy player that averages about 49', () => {
    const scores = Array.from({ length: 100 }, (_, seed) => greedyScore(randomGame(CLASSIC, seed)[0]));
    assert.ok(Math.abs(sum(scores) / scores.length - 48.8) < 1.5);
  });
});
