// The shapes of the advisor's hints and reviews. Every expected score is an estimate.
import type { BuildingCode } from './city';
import type { Build } from './rules';
import type { Picture } from './view';

export interface RatedBuild extends Build {
  /** The final score to expect after this build. */
  readonly expected: number;
}

export interface CityAdvice {
  readonly best: RatedBuild;
  /** A sentence or two of facts from the scoring rules. */
  readonly reason: string;
  /** Every legal build, none rated above `best`. */
  readonly builds: readonly RatedBuild[];
}

export interface TurnReview {
  /** The city as the turn began. */
  readonly picture: Picture;
  readonly offers: readonly BuildingCode[];
  readonly played: RatedBuild;
  readonly best: RatedBuild;
  readonly reason: string;
  /** Expected points given up, never below 0. */
  readonly cost: number;
}

export interface CityReview {
  /** From 0 to 1, which it reaches only when the review is complete. */
  readonly progress: number;
  /** The turns reviewed so far, from the first. */
  readonly turns: readonly TurnReview[];
  /** Indexes into `turns` of up to three that cost most, worst first. */
  readonly costliest: readonly number[];
  /** The advisor's own game on the same deal, played without seeing ahead. */
  readonly advisor: { readonly score: number; readonly picture: Picture } | null;
}
