// Sets of lines of four, as bits, for judging moves. The highest upright line of each column is left out,
// so that the other 62 fit a word.
import { BOARD, BOTTOM, firstOf, lineStarts, STRIDE } from './bitboard';

/** A set of lines for each cell's bit. */
const LINES_BY_CELL = memory.data(64 * 8, 8);

let nextLine: u64 = 1;

function addressOf(cell: u64): usize {
  return LINES_BY_CELL + <usize>ctz(cell) * 8;
}

function addLines(step: u64, within: u64): void {
  for (let starts = lineStarts(within, step); starts; starts &= starts - 1) {
    for (let index: u64 = 0; index < 4; index++) {
      const cell = firstOf(starts) << (index * step);
      store<u64>(addressOf(cell), linesThrough(cell) | nextLine);
    }
    nextLine <<= 1;
  }
}

addLines(STRIDE - 1, BOARD);
addLines(STRIDE, BOARD);
addLines(STRIDE + 1, BOARD);
addLines(1, BOTTOM * 0b011111);

/** The lines that pass through one cell. */
export function linesThrough(cell: u64): u64 {
  return load<u64>(addressOf(cell));
}

/** The lines that hold at least one of the discs. */
export function linesBegunBy(discs: u64): u64 {
  let lines: u64 = 0;
  for (let rest = discs; rest; rest &= rest - 1) lines |= linesThrough(firstOf(rest));
  return lines;
}
