// What Connect Four adds to the shared shape of a review.
import type { Seat } from '../../game';
import type { Square } from '../../grid';
import type { Review, ReviewStep } from '../../review';
import type { ExactRating } from '../advice';
import type { Column } from '../board';

/** Best play by both sides, from the position before a move to four in a row. */
export interface WinningLine {
  readonly winner: Seat;
  /** The players take turns, starting with the one whose move is reviewed. */
  readonly columns: readonly Column[];
  /** Where each of those discs lands. */
  readonly squares: readonly Square[];
  /** The four in a row that it ends with. */
  readonly four: readonly Square[];
  /** A sentence on the threat that decides it. Null for a four that is made at once. */
  readonly finish: string | null;
}

/** By seat: the free squares that would give that seat four in a row, whether or not a disc can land there yet. */
export type Threats = readonly [readonly Square[], readonly Square[]];

export interface MoveDetail {
  readonly column: Column;
  /** Where the disc landed. */
  readonly square: Square;
  /** Where the best move's disc would have landed. */
  readonly bestSquare: Square;
  /** By column, before the move, with null for a full one. */
  readonly ratings: readonly (ExactRating | null)[];
  /** By column: what it would have cost, with null for a full one. */
  readonly costs: readonly (number | null)[];
  readonly threatsAfter: Threats;
  /** How the game is won after the move that was played, by either side. Null if it is drawn. */
  readonly playedLine: WinningLine | null;
  /** How the mover could have won with the best column. Null if they could not, or if the move was as good. */
  readonly missedLine: WinningLine | null;
}

export interface GameOverview {
  /** The index of the last move that changed the outcome with perfect play, or null if none did. */
  readonly decidingMove: number | null;
}

export type ConnectFourStep = ReviewStep<MoveDetail>;
export type ConnectFourReview = Review<MoveDetail, GameOverview>;
