// The shapes of Battleship's hint and review.
import type { Size, Square } from '../grid';
import type { Review } from '../review';
import type { SideView } from './view';

export interface BattleshipAdvice {
  /** By square: the estimated chance, from 0 to 1, that a shot there hits. 0 where none can be fired. */
  readonly chances: readonly number[];
  /** Where the Best level would fire. */
  readonly best: Square;
  /** Why `best` beats a square with a higher figure. Null when no square has one, in whole percents. */
  readonly reason: string | null;
}

/** The enemy's grid at the moment of one shot. */
export interface ShotDetail {
  readonly size: Size;
  /** As the shooter saw it before the shot. */
  readonly side: SideView;
  /** By square: the chance of a hit, in whole percents. */
  readonly percents: readonly number[];
  /** The squares of the step's `answers`, in the same order. */
  readonly answers: readonly Square[];
  readonly square: Square;
  readonly isHit: boolean;
}

/** Where one seat's misses came from, in whole shots: `misses` is `unavoidable + aim + luck`. */
export interface MissBreakdown {
  readonly shots: number;
  readonly misses: number;
  /** The misses to expect from the best square on offer at each turn. */
  readonly unavoidable: number;
  /** The further misses to expect from the squares chosen. Never below 0. */
  readonly aim: number;
  /** The misses beyond those expected. Below 0 is good luck. */
  readonly luck: number;
}

export interface BattleshipOverview {
  /** By the seat that fired, the computer's too. */
  readonly breakdowns: readonly MissBreakdown[];
  /** The breakdowns in plain words. */
  readonly summary: string;
}

/** A step for each shot of a person. Its `cost` is the chance of a hit given up, in percentage points. */
export type BattleshipReview = Review<ShotDetail, BattleshipOverview>;
