// What a type of building must say about itself, and what a twist says in its place.
import type { Square } from '../grid';
import type { BuildingCode, City } from './city';

/** The direction in which a road runs. */
export type Axis = 'row' | 'column';

/** Buildings of one type can join up into a road, or into a group that scores once. */
export type Joining = Axis | 'group';

/** How one type scores. */
export interface Scoring {
  readonly code: BuildingCode;
  /** In a line or two, which name only the types that are in play. */
  rule(inPlay: readonly BuildingCode[]): string;
  /** The rule without its subject, to follow the type's name. It must be enough to play by. */
  shortRule(inPlay: readonly BuildingCode[]): string;
  /** The rows of a small city that shows the rule at work. */
  readonly example: readonly string[];
  readonly joining?: Joining;
  /** Corners matter to it, so the board points them out. */
  readonly usesCorners?: boolean;
  /** Reading order decides which of them score most, so points can pass from one to another. */
  readonly usesOrder?: boolean;
  /** The points of the one that stands on this square, or null if they are listed with its group's first. */
  points(city: City, square: Square): number | null;
  /** Why it scores that, as a sentence. `nameOf` names the other types, which it does not import. */
  explain(city: City, square: Square, nameOf: (code: BuildingCode) => string): string;
  /** The squares that decide its points on this square, or could come to. The board outlines them. */
  looksAt(city: City, square: Square): readonly Square[];
}

/** Each has one file in buildings/. */
export interface Building extends Scoring {
  readonly name: string;
  /** As a heading, such as "Factories". */
  readonly plural: string;
}

/** Replaces the scoring of one type for a whole game. Each has one file in twists/. */
export interface Twist extends Scoring {
  /** Stored in records, so it never changes. */
  readonly id: string;
  readonly name: string;
}
