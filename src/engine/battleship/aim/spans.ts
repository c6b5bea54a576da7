// The runs of squares that a ship could lie on, in a form that is quick to compare.
import type { Square } from '../../grid';
import { berthsFor, squaresOf } from '../layout';
import { SEAS } from '../options';
import { SQUARES, type Chart } from './chart';

export interface Span {
  readonly squares: readonly Square[];
  /** The sides that its squares share with each other, numbered below `JOINT_COUNT`. */
  readonly joints: readonly number[];
}

/** Where one ship afloat could lie, going by the chart and ignoring the other ships. */
export interface Leeway {
  readonly size: number;
  /** The spans on unfired squares only. */
  readonly unhit: readonly Span[];
  /** The spans on both hits and unfired squares. A ship on hits alone would have sunk. */
  readonly damaged: readonly Span[];
}

/** Each square has a joint to its right and one below. */
export const JOINT_COUNT = 2 * SQUARES.length;

const spansBySize: (readonly Span[])[] = [];

/** Every span of this size on an empty grid. */
export function spansFor(size: number): readonly Span[] {
  return (spansBySize[size] ??= berthsFor(SEAS.standard, size).map((berth) => {
    const squares = squaresOf(SEAS.standard, berth, size);
    const joints = squares.slice(0, -1).map((square) => 2 * square + (berth.heading === 'down' ? 1 : 0));
    return { squares, joints };
  }));
}

/** Whether two spans share a square. */
export function overlap(one: Span, other: Span): boolean {
  for (const square of one.squares) if (other.squares.includes(square)) return true;
  return false;
}

/** The leeway of each ship afloat, in the chart's order. */
export function leewaysOf({ marks, afloat }: Chart): Leeway[] {
  // Summed over a span, these tell in one number whether it is blocked and how many hits it has.
  const blocked = SQUARES.length;
  const tolls = marks.map((mark) => (mark === 'unfired' ? 0 : mark === 'hit' ? 1 : blocked));
  return afloat.map((size) => {
    const unhit: Span[] = [];
    const damaged: Span[] = [];
    for (const span of spansFor(size)) {
      let toll = 0;
      for (let part = 0; part < size; part++) toll += tolls[span.squares[part]];
      if (toll === 0) unhit.push(span);
      else if (toll < size) damaged.push(span);
    }
    return { size, unhit, damaged };
  });
}
