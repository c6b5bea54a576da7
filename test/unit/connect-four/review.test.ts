// Connect Four's review: its grades, answers, threats and lines, and every claim in its sentences.
import assert from 'node:assert/strict';
import { loadSolverWithBook } from '../../../src/engine/connect-four/book';
import { DEFAULT_OPTIONS } from '../../../src/engine/connect-four/options';
import { reviewMove } from '../../../src/engine/connect-four/review/move';
import { reviewGame } from '../../../src/engine/connect-four/review/review';
import type { ConnectFourStep, WinningLine } from '../../../src/engine/connect-four/review/types';
import { linesOf } from '../../../src/engine/connect-four/board';
import { openColumns, outcome, type ConnectFourState } from '../../../src/engine/connect-four/rules';
import type { Solver } from '../../../src/engine/connect-four/solver/solver';
import { withItem } from '../../../src/engine/lists';
import { readAsset } from '../../../tools/read-asset';
import { after, checkFinish, checkSentence, CLAIM_KINDS } from './claims';
import { columnScore, DRAWN_GAME, nextStates, quietPositions, stateAfter } from './support';

describe('Connect Four review', function () {
  this.timeout(120_000);
  let solver: Solver;
  /** Every move in some positions, half of which come just after a careless move. */
  let sample: { state: ConnectFourState; step: ConnectFourStep }[];
  before(async () => {
    ({ solver } = await loadSolverWithBook(readAsset));
    const quiet = quietPositions(80, 18, 1, 37).map(stateAfter);
    const careless = quiet.map((state, index) => nextStates(state)[index % openColumns(state).length]);
    sample = [...quiet, ...careless].flatMap((state) =>
      openColumns(state).map((column) => ({ state, step: reviewMove(solver, state, column).step })),
    );
  });

  const lastStep = (moves: string) =>
    reviewMove(solver, stateAfter(moves.slice(0, -1)), Number(moves.at(-1)) - 1).step;
  const reviewOf = (moves: string, options = DEFAULT_OPTIONS, pasted = 0) =>
    [...reviewGame(solver, options, [...moves], pasted)].at(-1)!;

  for (const [moves, grade, caption] of [
    ['4', 'best', 'It leads to a win in 21 moves.'],
    ['3', 'mistake', 'It gives up a win in 21 moves for a draw.'],
    ['434342', 'blunder', 'It does not block Red’s four in column 4.'],
    ['4343437', 'blunder', 'It misses four in a row in column 4.'],
    ['4433', 'blunder', 'It lets Red set a trap in column 5. Red then threatens columns 2 and 6 at once.'],
    ['44335', 'best', 'It sets a trap. Red then threatens columns 2 and 6 at once.'],
    ['443352', 'best', 'It cannot stop Red making four.'],
  ]) {
    it(`grades and explains the last move of ${moves}`, () => {
      const step = lastStep(moves);
      assert.deepEqual([step.grade, step.caption], [grade, caption]);
    });
  }

  it('says only what the rules bear out, in every kind of sentence', () => {
    const seen = sample.flatMap(({ state, step: { caption, best, answers, detail } }) => {
      const { ratings, column } = detail;
      const bestColumn = Number(answers[0]) - 1;
      const subject = { state, ratings, best: ratings[bestColumn]! };
      assert.equal(best.move, `Column ${answers[0]}`);
      return [
        ...checkSentence(caption, { ...subject, column }),
        ...checkSentence(best.reason, { ...subject, column: bestColumn }),
      ];
    });
    assert.deepEqual(
      CLAIM_KINDS.filter((kind) => !seen.includes(kind)),
      [],
    );
  });

  it('rates, grades and answers as minimax does', () => {
    for (const moves of quietPositions(24, 30, 2, 35)) {
      const columns = openColumns(stateAfter(moves));
      const bestScore = Math.max(...columns.map((column) => columnScore(moves, column)));
      for (const column of columns) {
        const { grade, answers, value, seat } = lastStep(`${moves}${column + 1}`);
        const score = columnScore(moves, column);
        assert.equal(grade === 'best', score === bestScore, moves);
        assert.equal(Math.sign(value), Math.sign(seat === 0 ? score : 0 - score), moves);
        if (Math.sign(score) !== Math.sign(bestScore)) assert.match(grade, /mistake|blunder/, moves);
        assert.equal(columnScore(moves, Number(answers[0]) - 1), bestScore, moves);
      }
    }
  });

  it('accepts as answers exactly the columns that it would grade best or good', () => {
    for (const { state, step } of sample) {
      const accepted = sample.filter((other) => other.state === state && /best|good/.test(other.step.grade));
      assert.deepEqual(
        step.answers.toSorted(),
        accepted.map((other) => String(other.step.detail.column + 1)),
      );
      assert.equal(step.cost === 0, /best|good/.test(step.grade));
    }
  });

  it('marks exactly the free squares that would make four', () => {
    const threats = ({ discs }: ConnectFourState) =>
      ([0, 1] as const).map((seat) =>
        [...discs.keys()].filter(
          (square) =>
            discs[square] === null &&
            linesOf(withItem(discs, square, seat), seat).some((line) => line.includes(square)),
        ),
      );
    for (const { state, step } of sample) {
      assert.deepEqual(step.detail.threatsAfter, threats(after(state, step.detail.column)));
    }
  });

  it('plays out each win legally, to four in a row, in the number of moves that it gives', () => {
    const finishes = new Set();
    function checkLine(state: ConnectFourState, line: WinningLine, { detail }: ConnectFourStep) {
      const { verdict, moves } = detail.ratings[line.columns[0]]!;
      const end = after(state, ...line.columns);
      assert.deepEqual(outcome(end), { kind: 'win', winner: line.winner });
      assert.equal(line.winner === state.toMove, verdict === 'win');
      assert.equal(Math.ceil(line.columns.length / 2), moves);
      assert.deepEqual([...state.played, ...line.squares], end.played);
      assert.ok(end.winningLines.includes(line.four));
      if (line.columns.length < 3) assert.equal(line.finish, null);
      else finishes.add(checkFinish(line.finish, after(state, ...line.columns.slice(0, -2)), line.columns));
    }
    for (const { state, step } of [...sample, { state: stateAfter('4'), step: lastStep('44') }]) {
      const { playedLine, missedLine, ratings, column } = step.detail;
      const bestColumn = Number(step.answers[0]) - 1;
      assert.equal(playedLine?.columns[0], ratings[column]?.verdict === 'draw' ? undefined : column);
      assert.equal(
        missedLine?.columns[0],
        step.cost > 0 && ratings[bestColumn]?.verdict === 'win' ? bestColumn : undefined,
      );
      for (const line of [playedLine, missedLine]) if (line) checkLine(state, line, step);
    }
    assert.equal(finishes.size, 3);
  });

  it('reports only progress until it is complete', () => {
    const updates = [...reviewGame(solver, DEFAULT_OPTIONS, [...'4433526'])];
    assert.deepEqual(
      updates.map(({ progress }) => Math.round(progress * 7)),
      [0, 1, 2, 3, 4, 5, 6, 7],
    );
    assert.ok(updates.slice(0, -1).every(({ steps, overview }) => steps.length === 0 && overview === null));
    assert.deepEqual(
      updates[7].steps.map(({ index, turn, seat }) => [index, turn, seat]),
      [0, 1, 2, 3, 4, 5, 6].map((index) => [index, index + 1, index % 2]),
    );
  });

  it('gives each player an accuracy and a takeaway, whoever starts', () => {
    const { accuracy, takeaways, steps, overview } = reviewOf('4433526', {
      ...DEFAULT_OPTIONS,
      starter: 1,
      colours: ['Green', 'Violet'],
    });
    assert.match(takeaways[0], /^Stop a line while it has two discs/);
    assert.deepEqual(accuracy, [0, 83]);
    assert.deepEqual(overview, { decidingMove: 3 });
    assert.equal(steps.at(-1)?.value, -100);
  });

  it('sets two misses in one column as two puzzles, and names no column in a takeaway', () => {
    const { steps, puzzles, takeaways } = reviewOf('11223774464647764');
    assert.deepEqual([steps[6].answers[0], steps[14].answers[0]], ['4', '4']);
    assert.ok(puzzles.includes(6) && puzzles.includes(14), puzzles.join());
    assert.ok(puzzles.every((index) => steps[index].seat === 0));
    assert.doesNotMatch(takeaways.join(), /\d/);
  });

  it('credits pasted moves to nobody', () => {
    const { steps, accuracy, puzzles, takeaways } = reviewOf('44551122773', DEFAULT_OPTIONS, 10);
    assert.deepEqual([accuracy, puzzles, takeaways[0]], [[100, null], [], 'No move was a mistake.']);
    assert.deepEqual(
      steps.filter(({ isPasted }) => !isPasted).map(({ turn }) => turn),
      [11],
    );
  });

  it('finds no fault in a perfect game', () => {
    const moves = lastStep('4')
      .detail.playedLine!.columns.map((column) => column + 1)
      .join('');
    const { accuracy, takeaways, overview, steps } = reviewOf(moves);
    assert.ok(steps.length === 41 && steps.every(({ grade }) => grade === 'best'));
    assert.deepEqual(accuracy, [100, 100]);
    assert.deepEqual(takeaways, ['No move was a mistake.', 'No move was a mistake.']);
    assert.deepEqual(overview, { decidingMove: null });
  });

  it('ends a drawn game level', () => {
    const { value, caption, detail } = lastStep(DRAWN_GAME);
    assert.deepEqual([value, detail.playedLine], [0, null]);
    assert.match(caption, /holds the draw/);
  });
});
