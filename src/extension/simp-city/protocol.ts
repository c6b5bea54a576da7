// The part of the protocol that only Simp City uses.
import * as v from 'valibot';
import type { Picture } from '../../engine/simp-city/view';

export const cityPlaceSchema = v.variant('name', [
  v.object({ name: v.literal('code') }),
  v.object({ name: v.literal('scores'), ruleSet: v.optional(v.pipe(v.string(), v.maxLength(200))) }),
]);

export const cityIntentSchema = v.variant('type', [
  v.object({ type: v.literal('daily'), isReplay: v.optional(v.boolean()) }),
  v.object({ type: v.picklist(['playCode', 'name']), text: v.string() }),
]);

export type CityIntent = v.InferOutput<typeof cityIntentSchema>;

export type CityScreen = ScoresScreen | { readonly name: 'code' };

/** What Simp City adds to the main menu. */
export interface CityMenu {
  readonly daily: DailyStanding;
}

export interface DailyStanding {
  /** The score of today's first finish. */
  readonly score: number | null;
  readonly streak: number;
  readonly longestStreak: number;
}

export interface Statistics {
  readonly games: number;
  readonly mean: number;
  readonly best: number;
  /** Oldest first. */
  readonly recent: readonly number[];
}

export interface CityStanding {
  readonly ruleSet: string;
  /** From 1, if the game is among the high scores. */
  readonly place: number | null;
  readonly name: string | null;
  readonly lastName: string;
  readonly statistics: Statistics;
  /** For a daily city. */
  readonly daily: DailyStanding | null;
}

export interface HighScore {
  readonly id: string;
  readonly name: string | null;
  readonly score: number;
  readonly date: string;
  readonly code: string;
  readonly picture: Picture;
}

export interface ScoresScreen {
  readonly name: 'scores';
  readonly ruleSets: readonly { readonly key: string; readonly name: string }[];
  readonly ruleSet: string;
  readonly highScores: readonly HighScore[];
  readonly statistics: Statistics;
  readonly daily: DailyStanding;
}
