// What a type of building must say about itself. Each has one file in buildings/.
import type { Square } from '../grid';
import type { BuildingCode, City } from './city';

export interface Building {
  readonly code: BuildingCode;
  readonly name: string;
  /** In lower case, as in "2 factories". */
  readonly plural: string;
  /** How it scores, in a line or two. */
  readonly rule: string;
  /** The gist of the rule, in at most 45 characters. */
  readonly shortRule: string;
  /** The rows of a small city that shows the rule at work. */
  readonly example: readonly string[];
  /** The points of the one that stands on this square, or null if they are listed with its group's first. */
  points(city: City, square: Square): number | null;
  /** Why it scores that, as a sentence. `nounOf` names the other types, which it does not import. */
  explain(city: City, square: Square, nounOf: (code: BuildingCode) => string): string;
  /** How far the city has come with this type, in at most 22 characters. */
  progress(city: City): string;
}
