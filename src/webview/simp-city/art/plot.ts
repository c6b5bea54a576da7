// What a building's art may know of its place. Art is drawn on a square of 100 by 100.
import type { VNode } from 'preact';

export interface Plot {
  /** Whether the square this far across and down holds the same building, so that the two can join up. */
  joins(across: number, down: number): boolean;
  /** The side that the sea is on, in the first and last columns. */
  readonly coast: 'left' | 'right' | null;
  /** 0, 1 or 2, so that a street of one building is not a row of copies. */
  readonly variant: number;
}

export type Art = (plot: Plot) => VNode;
