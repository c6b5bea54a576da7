// Sets of cells as bits: seven for each column, from the bottom up. The spare seventh stops lines wrapping round.

export const CELLS = 42;
export const STRIDE: u64 = 7;
export const FIRST_COLUMN: u64 = 0b0111111;
export const BOTTOM: u64 = 0x40810204081;
export const BOARD: u64 = BOTTOM * FIRST_COLUMN;
/** Rows count from 1 at the bottom. */
export const ODD_ROWS: u64 = BOTTOM * 0b010101;
export const EVEN_ROWS: u64 = BOTTOM * 0b101010;

/** Odd rows for the first player and even rows for the second: those that each tends to get as the board fills. */
export function ownRows(ply: i32): u64 {
  return ply & 1 ? EVEN_ROWS : ODD_ROWS;
}

/** How many cells there are. */
export function count(cells: u64): i32 {
  return <i32>popcnt(cells);
}

/** Whether there is more than one cell. */
export function isSeveral(cells: u64): bool {
  return (cells & (cells - 1)) != 0;
}

/** The cell with the lowest bit. */
export function firstOf(cells: u64): u64 {
  return cells & (0 - cells);
}

/** The lowest free cell of each column that has one. */
export function landings(taken: u64): u64 {
  return (taken + BOTTOM) & BOARD;
}

/** In each column, the cells under the lowest of these: the whole column where it has none. */
export function beneath(cells: u64): u64 {
  const stops = cells | (BOTTOM << 6);
  return (stops - BOTTOM) & ~stops;
}

/** The first cell of each four in a line, where `step` is the distance in bits between neighbours. */
export function lineStarts(cells: u64, step: u64): u64 {
  const pairs = cells & (cells >> step);
  return pairs & (pairs >> (2 * step));
}

/** Whether four of the cells are in a line. */
export function hasFour(cells: u64): bool {
  const slanted = lineStarts(cells, STRIDE - 1) | lineStarts(cells, STRIDE + 1);
  return (lineStarts(cells, 1) | lineStarts(cells, STRIDE) | slanted) != 0;
}

function lineGaps(discs: u64, step: u64): u64 {
  const before = discs << step;
  const after = discs >> step;
  const twoBefore = before & (discs << (2 * step));
  const twoAfter = after & (discs >> (2 * step));
  return (twoBefore & (after | (discs << (3 * step)))) | (twoAfter & (before | (discs >> (3 * step))));
}

/** The free cells that would give these discs four in a line, whether or not they can be reached yet. */
export function threatsOf(discs: u64, taken: u64): u64 {
  const upright = (discs << 1) & (discs << 2) & (discs << 3);
  const slanted = lineGaps(discs, STRIDE - 1) | lineGaps(discs, STRIDE + 1);
  return (upright | lineGaps(discs, STRIDE) | slanted) & (BOARD ^ taken);
}

/** The moves after which the opponent cannot win at once. */
export function safeMoves(taken: u64, theirThreats: u64): u64 {
  const moves = landings(taken);
  const blocks = moves & theirThreats;
  if (isSeveral(blocks)) return 0;
  return (blocks ? blocks : moves) & ~(theirThreats >> 1);
}

/** Swaps left and right, spare bits included. */
export function mirrored(cells: u64): u64 {
  let result: u64 = 0;
  for (let shift: u64 = 0; shift < 7 * STRIDE; shift += STRIDE) {
    result = (result << STRIDE) | ((cells >> shift) & 0b1111111);
  }
  return result;
}
