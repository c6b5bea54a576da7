// Guesses which moves are best, since a search that tries those first visits far fewer positions.
import { beneath, count, EVEN_ROWS, landings, ODD_ROWS } from './bitboard';

/** How many lines of four pass through each cell, a column to a row, spare bits included. */
// prettier-ignore
const LINES_THROUGH = memory.data<u8>([
  3,  4,  5,  5,  4, 3, 0,
  4,  6,  8,  8,  6, 4, 0,
  5,  8, 11, 11,  8, 5, 0,
  7, 10, 13, 13, 10, 7, 0,
  5,  8, 11, 11,  8, 5, 0,
  4,  6,  8,  8,  6, 4, 0,
  3,  4,  5,  5,  4, 3, 0,
]);

/** How many lines of four pass through a cell. */
export function linesThrough(cell: u64): i32 {
  return load<u8>(LINES_THROUGH + <usize>ctz(cell));
}

/** The rows that a player tends to get as the board fills, given the ply of any of their moves. */
export function ownRows(ply: i32): u64 {
  return ply & 1 ? EVEN_ROWS : ODD_ROWS;
}

/** How promising a move is, given the cells taken and the mover's threats after it. */
export function promiseOf(move: u64, taken: u64, myThreats: u64, theirThreats: u64, ply: i32): i32 {
  const useful = myThreats & ~(theirThreats << 1);
  return 16 * count(useful) + linesThrough(move);
}
