// The opening book: its file, what it covers, and a sample of it against the solver.
import assert from 'node:assert/strict';
import {
  addEntry,
  BOOK_PATH,
  lookUp,
  makeBook,
  parseBook,
  type Book,
  type BookEntry,
} from '../../../src/engine/connect-four/book';
import {
  EMPTY,
  isOver,
  play,
  playableColumns,
  positionAfter,
  type Position,
} from '../../../src/engine/connect-four/solver/position';
import { opposite, reaches } from '../../../src/engine/connect-four/solver/score';
import { loadSolver, type Solver } from '../../../src/engine/connect-four/solver/solver';
import { seededRandom, shuffled } from '../../../src/engine/random';
import { isQuickWin } from '../../../tools/book/entry';
import { readAsset } from '../../../tools/read-asset';

const successors = (position: Position): Position[] =>
  playableColumns(position).map((column) => play(position, column));

describe('Connect Four book', function () {
  this.timeout(60_000);
  let bytes: Uint8Array;
  let book: Book;
  let solver: Solver;
  before(async () => {
    bytes = await readAsset(BOOK_PATH);
    book = parseBook(bytes);
    solver = await loadSolver(readAsset);
  });

  /** Where Perfect can be to move at this ply, having followed the book. On the way, its outlook never worsens. */
  function linesTo(ply: number): Position[] {
    if (ply < 2) return ply === 0 ? [EMPTY] : successors(EMPTY);
    return linesTo(ply - 2).flatMap((position) => {
      const entry = lookUp(book, position);
      if (!entry) return [];
      const replies = successors(play(position, entry.column)).filter((reply) => !isOver(reply));
      assert.ok(replies.every((reply) => (lookUp(book, reply)?.sign ?? 1) >= entry.sign));
      return replies;
    });
  }

  function signOf(position: Position): number {
    if (reaches(solver, position, 1)) return 1;
    return reaches(solver, position, 0) ? 0 : -1;
  }

  it('is at most 300 KB, and is written as it is read', () => {
    assert.ok(bytes.length <= 300_000);
    assert.deepEqual(makeBook(book), Uint8Array.from(bytes));
  });

  it('refuses a file that is cut short', () => {
    assert.throws(() => parseBook(bytes.subarray(1)), /damaged/);
  });

  it('serves a position and its mirror image from one entry', () => {
    const small = new Map<number, BookEntry>();
    addEntry(small, positionAfter('76'), { column: 5, sign: -1 });
    assert.deepEqual(lookUp(small, positionAfter('76')), { column: 5, sign: -1 });
    assert.deepEqual(lookUp(small, positionAfter('12')), { column: 1, sign: -1 });
    assert.equal(lookUp(small, positionAfter('21')), undefined);
  });

  it('knows that only the centre wins, and that only its neighbours draw', () => {
    assert.deepEqual(lookUp(book, EMPTY), { column: 3, sign: 1 });
    const signs = [...'1234567'].map((move) => lookUp(book, positionAfter(move))?.sign);
    assert.deepEqual(signs, [1, 1, 0, -1, 0, 1, 1]);
  });

  for (const [player, ply] of [
    ['first', 10],
    ['second', 11],
  ] as const) {
    it(`is right about a sample of the ${player} player's lines, and leaves out only quick wins`, () => {
      for (const position of shuffled(linesTo(ply), seededRandom(ply)).slice(0, 25)) {
        const entry = lookUp(book, position);
        if (entry) {
          assert.equal(signOf(position), entry.sign);
          assert.equal(opposite(signOf(play(position, entry.column))), entry.sign);
        } else assert.ok(isQuickWin(solver, position));
      }
    });
  }
});
