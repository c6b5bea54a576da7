// The opening book: positions with their outcome and a column that keeps it, and the file that holds them.
import { BOARD, type Column } from './board';
import { keyOf, mirroredKeyOf, type Position } from './solver/position';

export interface BookEntry {
  readonly column: Column;
  /** For the side to move: 1 for a win, 0 for a draw and -1 for a loss. */
  readonly sign: number;
}

/** By key. Of a position and its mirror image, only the one with the lower key is kept. */
export type Book = ReadonlyMap<number, BookEntry>;

export const BOOK_PATH = 'data/connect-four-book.bin';

// A record is a big-endian number: the key, then two bits for the sign plus one, then three for the column.
const RECORD_BYTES = 7;

/** The key that a position shares with its mirror image. */
export const bookKeyOf = (position: Position): number => Math.min(keyOf(position), mirroredKeyOf(position));

/** Turns an entry from the position's way round to the book's, or back. */
function oriented(position: Position, entry: BookEntry): BookEntry {
  return bookKeyOf(position) === keyOf(position)
    ? entry
    : { ...entry, column: BOARD.width - 1 - entry.column };
}

/** What the book says of a position, if anything. */
export function lookUp(book: Book, position: Position): BookEntry | undefined {
  const entry = book.get(bookKeyOf(position));
  return entry && oriented(position, entry);
}

/** Adds a position to a book that is being made. */
export function addEntry(book: Map<number, BookEntry>, position: Position, entry: BookEntry): void {
  book.set(bookKeyOf(position), oriented(position, entry));
}

/** Reads a book's file. */
export function parseBook(bytes: Uint8Array): Map<number, BookEntry> {
  if (bytes.length % RECORD_BYTES !== 0) throw new Error('The opening book is damaged.');
  const book = new Map<number, BookEntry>();
  for (let start = 0; start < bytes.length; start += RECORD_BYTES) {
    const record = bytes
      .subarray(start, start + RECORD_BYTES)
      .reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
    book.set(Number(record >> 5n), { column: Number(record & 7n), sign: Number((record >> 3n) & 3n) - 1 });
  }
  return book;
}

/** Writes a book's file, in order of key. */
export function makeBook(book: Book): Uint8Array {
  const entries = [...book].sort(([first], [second]) => first - second);
  return Uint8Array.from(
    entries.flatMap(([key, { column, sign }]) => {
      const record = (BigInt(key) << 5n) | BigInt(((sign + 1) << 3) | column);
      return Array.from({ length: RECORD_BYTES }, (_, index) =>
        Number((record >> BigInt(8 * index)) & 0xffn),
      ).reverse();
    }),
  );
}
