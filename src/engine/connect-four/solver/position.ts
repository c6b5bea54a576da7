// Positions as the solver takes them: a bit for each disc, laid out as in assembly/bitboard.ts.
import { BOARD, type Column } from '../board';

export interface Position {
  /** The discs of the side to move. */
  readonly mine: bigint;
  readonly theirs: bigint;
  /** How many discs have been dropped. */
  readonly ply: number;
}

export const CELLS = BOARD.width * BOARD.height;
export const EMPTY: Position = { mine: 0n, theirs: 0n, ply: 0 };

const CENTRE_FIRST: readonly Column[] = [3, 2, 4, 1, 5, 0, 6];
const STRIDE = 7n;
const LINE_STEPS = [1n, STRIDE - 1n, STRIDE, STRIDE + 1n];

/** The bit of the column's lowest free cell, or no bit if it is full. */
export function landingBit({ mine, theirs }: Position, column: Column): bigint {
  const shift = STRIDE * BigInt(column);
  return ((mine | theirs) + (1n << shift)) & (0b111111n << shift);
}

/** The bit of the column's highest disc, or no bit if it is empty. */
export function topBit({ mine, theirs }: Position, column: Column): bigint {
  const discs = (mine | theirs) & (0b111111n << (STRIDE * BigInt(column)));
  return discs & ~(discs >> 1n);
}

function hasFour(discs: bigint): boolean {
  return LINE_STEPS.some((step) => {
    const pairs = discs & (discs >> step);
    return (pairs & (pairs >> (2n * step))) !== 0n;
  });
}

/** The position after a disc drops in an open column. */
export function play(position: Position, column: Column): Position {
  return {
    mine: position.theirs,
    theirs: position.mine | landingBit(position, column),
    ply: position.ply + 1,
  };
}

/** The position after legal moves, written as the columns played, such as "4453". */
export function positionAfter(moves: Iterable<string>): Position {
  return [...moves].reduce((position, move) => play(position, Number(move) - 1), EMPTY);
}

/** Whether the last move made four. */
export const isLost = (position: Position): boolean => hasFour(position.theirs);

/** Whether the game has ended. */
export const isOver = (position: Position): boolean => position.ply === CELLS || isLost(position);

/** The columns with room, from the centre outwards. */
export function playableColumns(position: Position): Column[] {
  return CENTRE_FIRST.filter((column) => landingBit(position, column) !== 0n);
}

/** The positions that one more disc leads to, from the centre outwards. */
export function nextPositions(position: Position): Position[] {
  return playableColumns(position).map((column) => play(position, column));
}

/** The columns where the side to move makes four. */
export function winningColumns(position: Position): Column[] {
  return CENTRE_FIRST.filter((column) => hasFour(position.mine | landingBit(position, column)));
}

/** The columns where the opponent would make four, were it their turn. */
export function threatenedColumns({ mine, theirs, ply }: Position): Column[] {
  return winningColumns({ mine: theirs, theirs: mine, ply });
}

/** A number below 2⁴⁹ that no other position has. */
export const keyOf = ({ mine, theirs }: Position): number => Number((mine | theirs) + mine);

/** The key of the position with left and right swapped. */
export function mirroredKeyOf(position: Position): number {
  const key = BigInt(keyOf(position));
  let mirrored = 0n;
  for (let shift = 0n; shift < STRIDE * BigInt(BOARD.width); shift += STRIDE) {
    mirrored = (mirrored << STRIDE) | ((key >> shift) & 0b1111111n);
  }
  return Number(mirrored);
}
