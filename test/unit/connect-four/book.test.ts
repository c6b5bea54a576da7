// The opening book: its file, what it covers, and a sample of it against the solver.
import assert from 'node:assert/strict';
import { analyse } from '../../../src/engine/connect-four/analysis';
import {
  BOOK_DISCS,
  BOOK_PATH,
  bookKeyOf,
  bookReply,
  bookScore,
  orientColumn,
  parseBook,
  serializeBook,
  withBook,
} from '../../../src/engine/connect-four/book';
import { chooseColumn } from '../../../src/engine/connect-four/levels';
import {
  EMPTY,
  isOver,
  nextPositions,
  play,
  positionAfter,
  type Position,
} from '../../../src/engine/connect-four/solver/position';
import { opposite, solve } from '../../../src/engine/connect-four/solver/score';
import { loadSolver, type Solver } from '../../../src/engine/connect-four/solver/solver';
import { seededRandom, shuffled } from '../../../src/engine/random';
import { isQuickWin, REPLY_DISCS } from '../../../tools/book/replies';
import { addScores, ALL_SCORES } from '../../../tools/book/scores';
import { openingPositions } from '../../../tools/connect-four/speed';
import { readAsset } from '../../../tools/read-asset';
import { mirrorOf, quietPositions } from './support';

describe('Connect Four book', function () {
  this.timeout(120_000);
  let bytes: Uint8Array;
  let book: ReturnType<typeof parseBook>;
  /** It has no book. */
  let solver: Solver;
  before(async () => {
    bytes = await readAsset(BOOK_PATH);
    book = parseBook(bytes);
    solver = await loadSolver(readAsset);
  });

  /** Where Perfect can be to move at this ply, having followed its stored replies. */
  function linesTo(ply: number): Position[] {
    if (ply < 2) return ply === 0 ? [EMPTY] : nextPositions(EMPTY);
    return linesTo(ply - 2).flatMap((position) => {
      const column = bookReply(book, position);
      return column === undefined
        ? []
        : nextPositions(play(position, column)).filter((next) => !isOver(next));
    });
  }

  it('is at most 600 KB, and is written as it is read', () => {
    assert.ok(bytes.length <= 600_000);
    const rewritten = serializeBook({ scores: book.scores.toMap(), replies: book.replies.toMap() });
    assert.ok(Buffer.from(rewritten).equals(bytes));
  });

  it('refuses a file that is empty, cut short, too long or not a book', () => {
    const damaged = [[], bytes.subarray(0, -1), bytes.subarray(0, 999), [...bytes, 0], Array(300).fill(255)];
    for (const file of damaged) assert.throws(() => parseBook(Uint8Array.from(file)), /damaged/);
  });

  it('serves a position and its mirror image from one entry', () => {
    const position = positionAfter('76');
    const key = bookKeyOf(position);
    const small = parseBook(
      serializeBook({ scores: new Map([[key, -3]]), replies: new Map([[key, orientColumn(position, 5)]]) }),
    );
    const entries = ['76', '12', '21']
      .map(positionAfter)
      .map((each) => [bookScore(small, each), bookReply(small, each)]);
    assert.deepEqual(entries, [
      [-3, 5],
      [-3, 1],
      [undefined, undefined],
    ]);
  });

  it('has the published scores of the first move', () => {
    assert.equal(bookScore(book, EMPTY), 1);
    const scores = [...'1234567'].map((move) => bookScore(book, positionAfter(move)));
    assert.deepEqual(scores, [2, 1, 0, -1, 0, 1, 2]);
  });

  it('scores every position of up to eight discs, each as the best of its columns, with no search', () => {
    const booked = withBook(solver, book);
    const nodesBefore = solver.nodesSearched();
    for (const position of openingPositions(BOOK_DISCS - 1)) {
      const next = nextPositions(position).map((each) =>
        isOver(each) ? solve(booked, each) : bookScore(book, each),
      );
      assert.equal(bookScore(book, position), opposite(Math.min(...next.map(Number))));
    }
    assert.equal(book.scores.toMap().size, ALL_SCORES);
    assert.equal([...analyse(booked, positionAfter('1'))].length, 1);
    assert.equal(solver.nodesSearched(), nodesBefore);
  });

  it('agrees with the solver on a sample of its last ply', () => {
    for (const moves of quietPositions(30, BOOK_DISCS, 1)) {
      assert.equal(
        bookScore(book, positionAfter(mirrorOf(moves))),
        solve(solver, positionAfter(moves)),
        moves,
      );
    }
  });

  for (const ply of [REPLY_DISCS - 1, REPLY_DISCS]) {
    it(`has Perfect’s best reply in a sample of its lines at ply ${ply}, and leaves out only quick wins`, () => {
      const sample = shuffled(linesTo(ply), seededRandom(ply)).slice(0, 25);
      assert.ok(sample.some((position) => bookReply(book, position) !== undefined));
      for (const position of sample) {
        const column = bookReply(book, position);
        if (column === undefined) assert.ok(isQuickWin(solver, position));
        else assert.equal(opposite(solve(solver, play(position, column))), solve(solver, position));
      }
    });
  }

  describe('when it is partial', () => {
    const position = positionAfter('4444443');
    const firstColumnsOnly = () =>
      new Map(
        nextPositions(position)
          .slice(0, 3)
          .map((next) => [bookKeyOf(next), bookScore(book, next)!]),
      );

    it('leaves the rest to the solver, with the same answers', () => {
      const partial = { scores: firstColumnsOnly(), replies: new Map<number, number>() };
      const [fromWhole] = analyse(withBook(solver, book), position);
      const fromPartial = [...analyse(withBook(solver, partial), position)].at(-1);
      assert.deepEqual(fromPartial, fromWhole);
      const column = chooseColumn(withBook(solver, partial), partial, position, 'perfect', seededRandom(1));
      assert.deepEqual(fromWhole.columns[column], fromWhole.columns[fromWhole.best]);
    });

    it('is finished by the tool, which searches only what is missing', () => {
      // The score of the position itself must not hide the gaps that follow it.
      const scores = firstColumnsOnly().set(bookKeyOf(position), bookScore(book, position));
      let searches = 0;
      assert.equal(
        addScores(solver, scores, position, () => searches++),
        bookScore(book, position),
      );
      assert.equal(searches, 3);
      for (const [key, score] of scores) assert.equal(score, book.scores.get(key));
    });
  });
});
