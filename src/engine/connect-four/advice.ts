// The shapes of Connect Four's analysis and review.
import type { Column } from './board';

/** How the game ends with best play, for the player who makes the move. */
export type Verdict = 'win' | 'draw' | 'loss';

export type ColumnRating =
  /** `moves` counts the winner's discs still to drop, this one included if it is theirs; 0 for a draw. */
  | { readonly kind: 'exact'; readonly verdict: Verdict; readonly moves: number }
  /** From -1 (looks lost) to 1 (looks won). */
  | { readonly kind: 'estimate'; readonly lean: number };

export interface ConnectFourAdvice {
  /** By column, with null for a full one. */
  readonly columns: readonly (ColumnRating | null)[];
  /** The best column by what is known so far. */
  readonly best: Column;
  /** Whether `best` is proven to keep the best verdict. */
  readonly isProven: boolean;
}

export interface MoveReview {
  /** The move's place in the game, from 0. */
  readonly ply: number;
  /** What its player could have had, and what the move left them. */
  readonly before: Verdict;
  readonly after: Verdict;
  /** When the two differ, a column that would have kept `before`. */
  readonly better: Column | null;
}

export interface ConnectFourReview {
  /** The moves judged so far: the last move first, then backwards. */
  readonly moves: readonly MoveReview[];
}
