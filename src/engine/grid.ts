// Rectangular boards: squares, their names and their neighbours.
import { ok, refuse, type Result } from './result';
import { plainText, quoted, sentences, t } from './words';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An index in reading order: A1 is 0. */
export type Square = number;

const LONGEST_SQUARE_TEXT = 100;
const LETTER_A = 65;

/** The column of a square, from 0 on the left. */
export const columnOf = (size: Size, square: Square): number => square % size.width;

/** The row of a square, from 0 at the top. */
export const rowOf = (size: Size, square: Square): number => Math.floor(square / size.width);

/** Every square, in reading order. */
export function allSquares(size: Size): Square[] {
  return Array.from({ length: size.width * size.height }, (_, square) => square);
}

/** A square's name, such as B2. */
export function formatSquare(size: Size, square: Square): string {
  return `${String.fromCharCode(LETTER_A + columnOf(size, square))}${rowOf(size, square) + 1}`;
}

/** Reads a typed square, ignoring case and spaces, with the letter first or last. */
export function parseSquare(size: Size, text: string): Result<Square> {
  const tidy = text.length > LONGEST_SQUARE_TEXT ? '?' : plainText(text).replace(/\s/g, '').toUpperCase();
  const advice = t`Type the letter first and then the number, such as B2.`;
  if (tidy === '') return refuse('unreadable', sentences(t`No square was given.`, advice));
  // A Cyrillic or Greek letter can look just like a Latin one.
  if (/(?!\p{Script=Latin})\p{L}/u.test(tidy))
    return refuse(
      'unreadable',
      t`${quoted(text)} has a letter from another alphabet. Use Latin letters, as in B2.`,
    );
  if (!/^([A-Z]\d+|\d+[A-Z])$/.test(tidy))
    return refuse('unreadable', sentences(t`${quoted(text)} is not a square.`, advice));

  const column = tidy.replace(/\d/g, '').charCodeAt(0) - LETTER_A;
  const row = Number(tidy.replace(/\D/g, '')) - 1;
  if (column >= size.width || row < 0 || row >= size.height) {
    const last = formatSquare(size, size.width * size.height - 1);
    return refuse('off-board', t`${quoted(tidy)} is off the board. Choose a square from A1 to ${last}.`);
  }
  return ok(row * size.width + column);
}

type SquareFinder = (size: Size, square: Square) => readonly Square[];

/** Finds the squares at most a step away whose distances in columns and rows add up to one of `distances`. */
function nearbySquares(...distances: number[]): SquareFinder {
  const tableFor = (size: Size): Square[][] =>
    allSquares(size).map((square) =>
      allSquares(size).filter((other) => {
        const across = Math.abs(columnOf(size, other) - columnOf(size, square));
        const down = Math.abs(rowOf(size, other) - rowOf(size, square));
        return across <= 1 && down <= 1 && distances.includes(across + down);
      }),
    );
  // Computer players ask millions of times, so each size's answers are kept.
  const tables: Square[][][] = [];
  return (size, square) => (tables[size.width * 32 + size.height] ??= tableFor(size))[square];
}

/** The squares that share a side with this one, in reading order. */
export const neighbours = nearbySquares(1);

/** The squares that share only a corner with this one, in reading order. */
export const diagonals = nearbySquares(2);

/** The squares that share a side or a corner with this one, in reading order. */
export const around = nearbySquares(1, 2);
