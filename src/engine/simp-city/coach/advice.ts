// The shapes of the advisor's hints and reviews. Every expected score is an estimate.
import type { Square } from '../../grid';
import type { Review } from '../../review';
import type { BuildingCode } from '../city';
import type { Picture, Tile } from '../view/picture';
import type { Build } from '../rules';

export interface RatedBuild extends Build {
  /** The final score to expect after this build. */
  readonly expected: number;
}

export interface CityAdvice {
  readonly best: RatedBuild;
  /** The plan that it serves, and what it adds now. */
  readonly reason: string;
  /** Every legal build, none rated above `best`. */
  readonly builds: readonly RatedBuild[];
}

/** One turn of a review. Its figures are in tenths of a point, so that those shown together add up. */
export interface TurnDetail {
  /** The city as the turn began: each square's index in the overview's `tiles`, or −1. */
  readonly tiles: readonly number[];
  readonly offers: readonly BuildingCode[];
  /** The squares that could be built on. */
  readonly open: readonly Square[];
  /** By offer, then in the order of `open`: what that build would have cost. */
  readonly costs: readonly (readonly number[])[];
  readonly played: RatedBuild;
  readonly best: RatedBuild;
  /** What this turn's draw was worth: `best.expected` less the turn before's `played.expected`. 0 on turn 1. */
  readonly luck: number;
}

export interface FinalCity {
  readonly score: number;
  readonly picture: Picture;
}

export interface CityOverview {
  readonly player: FinalCity;
  /** The advisor's own game on the same deal, played without seeing ahead. Its score is par. */
  readonly advisor: FinalCity;
  /** What always taking the most points now scores on the deal. */
  readonly greedy: number;
  /** The player's score less the advisor's, which is exactly `choices` plus `luck`. */
  readonly gap: number;
  /** The sum of the steps' costs, negated, to one decimal. */
  readonly choices: number;
  /** How much better the draws suited the player's city than the advisor's, to one decimal. */
  readonly luck: number;
  /** Whether the costs come from rollouts, whose error ends up in `luck`. */
  readonly isRough: boolean;
  /** Every different tile of the turns' cities, once, since a picture for each turn would take megabytes. */
  readonly tiles: readonly Tile[];
}

export type CityReview = Review<TurnDetail, CityOverview>;
