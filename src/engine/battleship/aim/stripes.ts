// Search patterns: every nth diagonal of the grid, which no ship n squares long can slip between.
import { columnOf, rowOf, type Square } from '../../grid';
import { SEAS } from '../options';
import { SQUARES } from './chart';

export type Stripes = readonly Square[];

const stripesBySize: (readonly Stripes[])[] = [];

/** Every pattern for a ship of this size, in both slants. For size 2 they are a chessboard's colours. */
export function stripesFor(size: number): readonly Stripes[] {
  return (stripesBySize[size] ??= [1, size - 1].flatMap((slant) =>
    Array.from({ length: size }, (_, offset) =>
      SQUARES.filter(
        (square) =>
          (columnOf(SEAS.standard, square) + slant * rowOf(SEAS.standard, square)) % size === offset,
      ),
    ),
  ));
}

/**
 * How quickly a pattern finds a ship, given the chance that it is on each square. The ship crosses every
 * pattern exactly once, so they differ only in how few squares that chance is packed into.
 */
export function promiseOf(stripes: Stripes, chances: readonly number[]): number {
  return stripes.reduce((sum, square) => sum + chances[square] ** 2, 0);
}
