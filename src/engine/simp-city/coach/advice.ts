// The shapes of the advisor's hints and reviews. Every expected score is an estimate.
import type { Square } from '../../grid';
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
  /** The best build, and why it beats the most tempting other one, or else what it adds now. */
  readonly reason: string;
  /** The squares that the reason is about, if it names a cause. */
  readonly squares?: readonly Square[];
  /** Every legal build, none rated above `best`. */
  readonly builds: readonly RatedBuild[];
}

/** A city, as each square's index in the overview's `tiles`, or −1. */
export type TileIndexes = readonly number[];

/** What a turn that is set as a puzzle needs besides its city. */
export interface TurnPuzzle {
  /** What the game showed then. */
  readonly view: Pick<CityView, 'offers' | 'pool' | 'corners'>;
  /** By offer, then in the order of its previews: what that build would have cost. */
  readonly costs: readonly (readonly number[])[];
}

/** The best city that was possible after a move. */
export interface PossibleCity {
  readonly move: Build;
  readonly total: number;
  readonly tiles: TileIndexes;
}

/** One turn of a review. */
export interface TurnDetail {
  /** The city as the turn began. */
  readonly tiles: TileIndexes;
  readonly offers: readonly BuildingCode[];
  readonly played: Build;
  readonly best: Build;
  /** The squares that an error's reason is about. */
  readonly squares: readonly Square[];
  /** Where less was possible after the move: how much, and the cities after it and after another. */
  readonly fall?: { readonly points: number; readonly cities: readonly [PossibleCity, PossibleCity] };
  readonly puzzle?: TurnPuzzle;
}

/** Where the points went: to errors, to the draws in spite of sound play, or hardly anywhere. */
export type Verdict = 'mistake' | 'unlucky' | 'sound';

export interface CityOverview {
  /** The finished city. */
  readonly picture: Picture;
  /**
   * The best score still possible before each move and after the last, as far as the search has got.
   * Null for a city that is too large to search.
   */
  readonly possible: readonly number[] | null;
  /** A sentence or two on the largest fall. It names no better move. */
  readonly summary: string;
  /** Null until all of `possible` is known. */
  readonly verdict: Verdict | null;
  /** Every different tile of the turns' cities, once, since a picture for each turn would take megabytes. */
  readonly tiles: readonly Tile[];
}

export type CityReview = Review<TurnDetail, CityOverview>;
