// The shape of Connect Four's analysis.
import type { Column } from './board';

/** How the game ends with best play, for the player who makes the move. */
export type Verdict = 'win' | 'draw' | 'loss';

export interface ExactRating {
  readonly kind: 'exact';
  readonly verdict: Verdict;
  /** The winner's discs still to drop, this one included if it is theirs; 0 for a draw. */
  readonly moves: number;
}

export interface EstimatedRating {
  readonly kind: 'estimate';
  /** From -1 (looks lost) to 1 (looks won). */
  readonly lean: number;
}

export type ColumnRating = ExactRating | EstimatedRating;

export interface ConnectFourAdvice {
  /** By column, with null for a full one. */
  readonly columns: readonly (ColumnRating | null)[];
  /** The best column by what is known so far. */
  readonly best: Column;
  /** Whether `best` is proven to keep the best verdict. */
  readonly isProven: boolean;
}
