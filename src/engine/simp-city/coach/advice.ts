// The shapes of the advisor's hints and reviews. Every expected score is an estimate.
import type { Review } from '../../review';
import type { BuildingCode } from '../city';
import type { Picture, Tile } from '../view/picture';
import type { CityView } from '../view/view';
import type { Build } from '../rules';

export interface RatedBuild extends Build {
  /** The final score to expect after this build. */
  readonly expected: number;
}

export interface CityAdvice {
  readonly best: RatedBuild;
  /** What it adds now, and where it gains on the most tempting other build. */
  readonly reason: string;
  /** Every legal build, none rated above `best`. */
  readonly builds: readonly RatedBuild[];
}

/** What a turn that is set as a puzzle needs besides its city. */
export interface TurnPuzzle {
  /** What the game showed then. */
  readonly view: Pick<CityView, 'offers' | 'pool' | 'corners'>;
  /** By offer, then in the order of its previews: what that build would have cost. */
  readonly costs: readonly (readonly number[])[];
}

/** One turn of a review. */
export interface TurnDetail {
  /** The city as the turn began: each square's index in the overview's `tiles`, or −1. */
  readonly tiles: readonly number[];
  readonly offers: readonly BuildingCode[];
  readonly played: Build;
  readonly best: Build;
  readonly puzzle?: TurnPuzzle;
}

export interface FinalCity {
  readonly score: number;
  readonly picture: Picture;
}

/** What one type scored in the two final cities. */
export interface BuildingScores {
  readonly code: BuildingCode;
  /** Such as "Parks". */
  readonly name: string;
  readonly player: number;
  readonly advisor: number;
}

export interface CityOverview {
  readonly player: FinalCity;
  /** The advisor's own game on the same deal, played without seeing ahead. Its score is par. */
  readonly advisor: FinalCity;
  /** A sentence or two on the player's best move. */
  readonly praise: string;
  /** Every type in play, the player's largest lead first. */
  readonly byBuilding: readonly BuildingScores[];
  /** Every different tile of the turns' cities, once, since a picture for each turn would take megabytes. */
  readonly tiles: readonly Tile[];
}

export type CityReview = Review<TurnDetail, CityOverview>;
