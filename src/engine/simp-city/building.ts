// What a type of building must say about itself, and what a twist says in its place.
import type { Noun, Scoring } from './city';

// A city holds its twist, which scores that city, so these are declared beside it.
export type { Axis, Joining, Scoring, Twist } from './city';

/** Each has one file in buildings/. */
export interface Building extends Scoring {
  readonly noun: Noun;
}
