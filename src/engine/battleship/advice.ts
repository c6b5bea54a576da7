// The shapes of Battleship's hint and review.
import type { Square } from '../grid';

export interface BattleshipAdvice {
  /** By square: the estimated chance, from 0 to 1, that a shot there hits. 0 where one was fired. */
  readonly chances: readonly number[];
  /** Where the Best level would fire. */
  readonly best: Square;
}

export interface BattleshipReview {
  /** By the seat that owns the fleet: the mean number of shots that Best takes to sink it. */
  readonly meanShots: readonly number[];
  /** How many of Best's games each mean is over, since its aim varies. */
  readonly games: number;
}
