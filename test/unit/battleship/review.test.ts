// The review of a whole game, with each claim checked against the rules.
import assert from 'node:assert/strict';
import { formatLayout } from '../../../src/engine/battleship/actions';
import { chartOf } from '../../../src/engine/battleship/aim/chart';
import { AIMS } from '../../../src/engine/battleship/aim/levels';
import { hintFor } from '../../../src/engine/battleship/coach/hint';
import { review } from '../../../src/engine/battleship/coach/review';
import { battleship } from '../../../src/engine/battleship/game';
import { placementsFor, randomLayout, squaresOf } from '../../../src/engine/battleship/layout';
import { ruleSetOf } from '../../../src/engine/battleship/options';
import { columnOf, formatSquare, neighbours, parseSquare, rowOf } from '../../../src/engine/grid';
import { pick, seededRandom } from '../../../src/engine/random';
import { playText, replay } from '../../../src/engine/replay';
import { unwrap } from '../../../src/engine/result';
import { PATIENCE_MS } from './fixtures';

const careless = (chart, random) =>
  random(3)
    ? AIMS.easy(chart, random)
    : pick(
        [...chart.marks.keys()].filter((at) => chart.marks[at] === 'unfired'),
        random,
      );
const hinted = (chart) => hintFor(chart).best;

/** A whole game in which each seat fires by its aim, with its finished review. */
function played(options, aims, seed) {
  const rules = ruleSetOf(options);
  const random = seededRandom(seed);
  const setup = battleship.deal(options, seed + 1000);
  const placing = () => [`arrange ${formatLayout(rules.sea, randomLayout(rules, random))}`, 'ready'];
  const moves = setup ? placing() : [...placing(), ...placing()];
  let state = unwrap(replay(battleship, options, setup, moves));
  const before = [];
  while (!battleship.outcome(state)) {
    before[moves.length] = state;
    const seat = battleship.seatToMove(state);
    const view = battleship.view(state, seat);
    moves.push(`fire ${formatSquare(view, aims[seat](chartOf(view, view.sides[1 - seat]), random))}`);
    state = unwrap(playText(battleship, state, moves.at(-1))).state;
  }
  const reports = [...review({ options, setup, moves })];
  return { options, setup, moves, before, state, reports, review: reports.at(-1) };
}

/** What the shooter knew at a step, worked out from the grid that it shows. */
function knowledge({ size, side }) {
  const sunk = side.ships.flatMap((ship) => ship.squares);
  const hits = side.shots
    .filter((shot) => shot.isHit && !sunk.includes(shot.square))
    .map((shot) => shot.square);
  const closed = [
    ...sunk,
    ...side.clear,
    ...side.shots.filter((shot) => !shot.isHit).map((shot) => shot.square),
  ];
  const offset = (from, to) => [
    columnOf(size, to) - columnOf(size, from),
    rowOf(size, to) - rowOf(size, from),
  ];
  const hasHit = (at, ...wanted) =>
    hits.some((hit) => offset(at, hit).every((step, axis) => step === wanted[axis]));
  return {
    ways: (at) =>
      side.ships
        .filter((ship) => !ship.isSunk)
        .flatMap((ship) =>
          placementsFor(size, ship.size).map((placement) => squaresOf(size, placement, ship.size)),
        )
        .filter((squares) => squares.includes(at) && !squares.some((part) => closed.includes(part))).length,
    isBesideHit: (at) => neighbours(size, at).some((near) => hits.includes(near)),
    isDiagonalToHit: (at) => hits.some((hit) => offset(at, hit).every((step) => Math.abs(step) === 1)),
    isInLine: (at) =>
      [1, -1].some(
        (n) => (hasHit(at, n, 0) && hasHit(at, 2 * n, 0)) || (hasHit(at, 0, n) && hasHit(at, 0, 2 * n)),
      ),
  };
}

/** Each sentence that a step may hold, and what makes it true. */
const CLAIMS: [RegExp, (step, ...parts: string[]) => boolean][] = [
  [/^(\w+) was (\d+)% to hit, and no square was better$/, (s, name, n) => s.isShot(name, n) && +n === s.top],
  [
    /^(\w+) was (\d+)% to hit, as good as the best, (\d+)%$/,
    (s, name, n, top) => s.isShot(name, n) && +top === s.top && +n >= 0.95 * s.top - 1,
  ],
  [
    /^(\w+) was (\d+)% to hit, and is where Best would fire$/,
    (s, name, n) => s.isShot(name, n) && s.hint() === s.square,
  ],
  [/^(\w+) shows (\d+)%$/, (s, rival, n) => s.percents[s.at(rival)] === +n],
  [/^But (\w+) /, (s, name) => s.at(name) === s.square],
  [
    /^(\w+) was (\d+)% to hit, against (\d+)% at (\w+)$/,
    (s, name, n, top, best) =>
      s.isShot(name, n) && +n < +top && +top === s.top && s.percents[s.at(best)] === s.top,
  ],
  [/^No ship afloat could fit at (\w+)$/, (s, name) => s.ways(s.at(name)) === 0 && !s.isHit],
  [
    /^(\w+) is diagonal to a hit, and ships may not touch$/,
    (s, name) => s.noTouching && s.isDiagonalToHit(s.at(name)) && !s.isHit,
  ],
  [
    /^A damaged ship was still afloat, with a hit next to (\w+)$/,
    (s, best) => s.isBesideHit(s.at(best)) && !s.isBesideHit(s.square),
  ],
  [
    /^(\w+) continues a line of hits, and (\w+) does not$/,
    (s, best, name) => s.isInLine(s.at(best)) && !s.isInLine(s.at(name)),
  ],
  [
    /^The ships afloat had (\d+) ways to lie across (\w+), and only (\d+) across (\w+)$/,
    (s, more, best, n, name) => s.ways(s.at(name)) === +n && s.ways(s.at(best)) === +more && +n < +more,
  ],
  [/^The shot (hit|missed)$/, (s, result) => s.isHit === (result === 'hit')],
  [/^It continues a line of hits: (\d+)% to hit$/, (s, n) => s.isInLine(s.answers[0]) && +n === s.top],
  [
    /^It is next to a hit on a ship still afloat: (\d+)% to hit$/,
    (s, n) => s.isBesideHit(s.answers[0]) && +n === s.top,
  ],
  [
    /^The ships afloat had (\d+) ways? to lie across it: (\d+)% to hit$/,
    (s, ways, n) => s.ways(s.answers[0]) === +ways && +n === s.top,
  ],
  [
    /^Every open square was about as likely: (\d+)% to hit$/,
    (s, n) =>
      s.answers.length === s.percents.length - s.side.shots.length - s.side.clear.length && +n === s.top,
  ],
];

describe('Battleship: the review', function () {
  this.timeout(PATIENCE_MS);

  let games;
  before(() => {
    games = [
      played({ opponent: 'friend', fleet: 'standard' }, [careless, hinted], 1),
      played({ opponent: 'normal', fleet: 'quick', noTouching: true }, [careless, AIMS.normal], 2),
      ...[3, 5, 6].map((seed) =>
        played({ opponent: 'friend', fleet: 'quick', noTouching: seed > 4 }, [careless, hinted], seed),
      ),
    ];
  });

  it('has a step for each shot of a person, with the grid as they saw it', () => {
    for (const game of games) {
      const fired = game.moves.filter((move) => move.startsWith('fire')).length;
      assert.equal(game.review.steps.length, game.setup ? Math.ceil(fired / 2) : fired);
      for (const { index, seat, turn, value, answers, detail } of game.review.steps) {
        const before = game.before[index];
        assert.equal(game.moves[index], `fire ${formatSquare(detail.size, detail.square)}`);
        assert.deepEqual(detail.side, battleship.view(before, seat).sides[1 - seat]);
        const { sides } = battleship.view(
          unwrap(playText(battleship, before, game.moves[index])).state,
          seat,
        );
        assert.deepEqual(sides[1 - seat].shots[turn - 1], { square: detail.square, isHit: detail.isHit });
        const afterReply = game.moves
          .slice(index, index + (game.setup ? 2 : 1))
          .reduce((state, move) => unwrap(playText(battleship, state, move)).state, before);
        const [taken, made] = battleship
          .view(afterReply, seat)
          .sides.map(({ shots }) => shots.filter(({ isHit }) => isHit).length);
        assert.equal(value, made - taken);
        assert.ok(answers.every((answer) => playText(battleship, before, answer).ok));
      }
    }
  });

  it('says only what is true, and has a use for every sentence', () => {
    const used = new Set();
    for (const game of games) {
      for (const { index, seat, caption, best, detail } of game.review.steps) {
        const at = (name) => unwrap(parseSquare(detail.size, name));
        const step = {
          ...detail,
          ...knowledge(detail),
          at,
          noTouching: game.options.noTouching,
          top: Math.max(...detail.percents),
          isShot: (name, figure) => at(name) === detail.square && detail.percents[detail.square] === +figure,
          hint: () => hinted(chartOf(battleship.view(game.before[index], seat), detail.side)),
        };
        for (const sentence of `${caption} ${best.reason}`.split(/\. ?/).slice(0, -1)) {
          const claim = CLAIMS.find(([pattern]) => pattern.test(sentence));
          assert.ok(claim?.[1](step, ...claim[0].exec(sentence).slice(1)), sentence);
          used.add(claim);
        }
      }
    }
    assert.deepEqual(
      CLAIMS.filter((claim) => !used.has(claim)),
      [],
    );
  });

  it('gives the top grade, at no cost, to the answers and nothing else', () => {
    for (const { grade, cost, detail } of games.flatMap((game) => game.review.steps)) {
      assert.equal(grade === 'best', detail.answers.includes(detail.square));
      assert.equal(
        cost,
        grade === 'best' ? 0 : Math.max(...detail.percents) - detail.percents[detail.square],
      );
    }
  });

  it('finds no fault with following the hint, and plenty with careless play', () => {
    for (const { review } of games.filter((game) => !game.setup)) {
      assert.deepEqual([review.accuracy[1], review.overview.breakdowns[1].aim], [100, 0]);
      assert.match(review.takeaways[1], /^Every shot was as good/);
      assert.ok(review.accuracy[0] < 85 && review.overview.breakdowns[0].aim > 0);
    }
  });

  it('counts in its takeaway every shot that the list grades below best', () => {
    for (const { review } of games) {
      const weaker = review.steps.filter(({ seat, grade }) => seat === 0 && grade !== 'best').length;
      assert.match(review.takeaways[0], new RegExp(` ${weaker} shots passed over a likelier square\\.`));
    }
  });

  it('splits the real misses into parts that add up', () => {
    for (const { state, review } of games) {
      for (const [seat, { shots, misses, unavoidable, aim, luck }] of review.overview.breakdowns.entries()) {
        const fired = battleship.view(state, undefined).sides[1 - seat].shots;
        assert.deepEqual([shots, misses], [fired.length, fired.filter(({ isHit }) => !isHit).length]);
        assert.equal(unavoidable + aim + luck, misses);
      }
    }
    assert.match(games[1].review.overview.summary, /^You: \d+ of \d+ missed.*\. Computer: \d+ of \d+ missed/);
  });

  it('reports progress with no steps, and ends the same each time', () => {
    const [{ reports }, , quick] = games;
    assert.ok(reports.length > 1);
    for (const { progress, steps, overview } of reports.slice(0, -1))
      assert.ok(progress < 1 && steps.length === 0 && !overview);
    assert.equal(reports.at(-1).progress, 1);
    assert.deepEqual([...review(quick)], quick.reports);
  });
});
