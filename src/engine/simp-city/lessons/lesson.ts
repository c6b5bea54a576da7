// What a lesson is made of.
import type { BuildingCode } from '../city';

/** A rule that has a lesson. A twist's lesson is found by its `twist`. */
export type Topic = BuildingCode | 'water' | 'rock' | 'landmarks';

/** The two buildings on offer in one turn. */
export type Offers = `${BuildingCode} ${BuildingCode}`;

/** A small island with its draws written out. */
export interface LessonIsland {
  readonly map: readonly string[];
  /** The ID of a twist. Absent for the plain rules. */
  readonly twist?: string;
  /** One entry for each empty square. */
  readonly draws: readonly Offers[];
}

export interface Lesson extends LessonIsland {
  /** Stored in records, so it never changes. */
  readonly id: string;
  readonly name: string;
  /** Points at the idea without giving the moves. */
  readonly sentence: string;
  readonly teaches?: Topic;
  /** The highest score of any city that the draws allow. Reaching it solves the lesson. */
  readonly best: number;
}
