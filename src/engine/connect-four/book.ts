// The opening book: the exact score of every early position, and Perfect's replies along its own lines.
import type { ReadAsset } from '../computer-player';
import { BOARD, type Column } from './board';
import { decodeTables, encodeTables, type BookTable } from './book-file';
import { keyOf, mirroredKeyOf, type Position } from './solver/position';
import { loadSolver, type Solver } from './solver/solver';

/** Both tables are by `bookKeyOf`. A position that is missing from them is left to the solver. */
export interface Book<Table = Pick<BookTable, 'get'>> {
  /** For the side to move, in games that are not over. */
  readonly scores: Table;
  /** Perfect's column, for whichever of a position and its mirror image has the lower key. */
  readonly replies: Table;
}

export const BOOK_PATH = 'data/connect-four-book.bin';
/** The book scores positions with up to this many discs. */
export const BOOK_DISCS = 8;

/** The key that a position shares with its mirror image. */
export const bookKeyOf = (position: Position): number => Math.min(keyOf(position), mirroredKeyOf(position));

/** Mirrors a column if the book holds the position's mirror image. It converts in either direction. */
export function orientColumn(position: Position, column: Column): Column {
  return bookKeyOf(position) === keyOf(position) ? column : BOARD.width - 1 - column;
}

/** The exact score for the side to move, if the book has it. */
export function bookScore(book: Book, position: Position): number | undefined {
  return position.ply <= BOOK_DISCS ? book.scores.get(bookKeyOf(position)) : undefined;
}

/** Perfect's stored reply, if the book has one. */
export function bookReply(book: Book, position: Position): Column | undefined {
  const column = book.replies.get(bookKeyOf(position));
  return column === undefined ? undefined : orientColumn(position, column);
}

/** A solver that looks a position up before it searches. An exact score is a valid bound for any target. */
export function withBook(solver: Solver, book: Book): Solver {
  return {
    ...solver,
    probe: (position, target, budget) => bookScore(book, position) ?? solver.probe(position, target, budget),
  };
}

/** Reads a book's file. */
export function parseBook(bytes: Uint8Array): Book<BookTable> {
  const [scores, replies] = decodeTables(bytes, 2);
  return { scores, replies };
}

/** Writes a book's file. */
export function serializeBook({ scores, replies }: Book<ReadonlyMap<number, number>>): Uint8Array {
  return encodeTables([scores, replies]);
}

/** Reads the shipped book, and a new solver that consults it. */
export async function loadSolverWithBook(read: ReadAsset): Promise<{ solver: Solver; book: Book }> {
  const [solver, book] = await Promise.all([loadSolver(read), read(BOOK_PATH).then(parseBook)]);
  return { solver: withBook(solver, book), book };
}
