// The Connect Four board: where a disc lands, and the lines of four.
import type { Seat } from '../game';
import { allSquares, columnOf, rowOf, type Size, type Square } from '../grid';

export const BOARD: Size = { width: 7, height: 6 };

/** From 0 on the left. Players and positions count from 1. */
export type Column = number;

/** In reading order, with null for a free place. */
export type Discs = readonly (Seat | null)[];

export const COLUMNS: readonly Column[] = Array.from({ length: BOARD.width }, (_, column) => column);

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

/** Every way to have four in a row, column or diagonal. */
export const LINES: readonly (readonly Square[])[] = allSquares(BOARD).flatMap((first) =>
  DIRECTIONS.filter(([across, down]) => {
    const lastColumn = columnOf(BOARD, first) + 3 * across;
    return lastColumn >= 0 && lastColumn < BOARD.width && rowOf(BOARD, first) + 3 * down < BOARD.height;
  }).map(([across, down]) => [0, 1, 2, 3].map((step) => first + step * (across + down * BOARD.width))),
);

/** The lowest free place in a column, or null if it is full. */
export function landing(discs: Discs, column: Column): Square | null {
  for (let square = discs.length - BOARD.width + column; square >= 0; square -= BOARD.width) {
    if (discs[square] === null) return square;
  }
  return null;
}

/** The lines that this seat has filled. */
export function linesOf(discs: Discs, seat: Seat): (readonly Square[])[] {
  return LINES.filter((line) => line.every((square) => discs[square] === seat));
}

/** The free squares that would complete a line for this seat, in reading order. */
export function threatsOf(discs: Discs, seat: Seat): Square[] {
  const gaps = LINES.flatMap((line) => {
    const missing = line.filter((square) => discs[square] !== seat);
    return missing.length === 1 && discs[missing[0]] === null ? missing : [];
  });
  return [...new Set(gaps)].sort((first, second) => first - second);
}
