// The review of a finished game, in the one shape that the review screen draws for every game.
import type { Seat } from './game';

/** From the best move to the worst. */
export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** One move, judged. `Detail` is what the game's own board needs to draw it. */
export interface ReviewStep<Detail = unknown> {
  /** How many of the record's moves came before it, which is where "Try again from here" starts. */
  readonly index: number;
  /** As players count it, from 1. */
  readonly turn: number;
  readonly seat: Seat;
  /** The move in a player's words, such as "House at B2". */
  readonly played: string;
  readonly grade: Grade;
  /** What it gave away, in the game's own unit and never below 0. The costliest moves become puzzles. */
  readonly cost: number;
  /** The chart's value after the move. */
  readonly value: number;
  /** A sentence or two on what was right or wrong with it. */
  readonly caption: string;
  /** The stored form of each move that is as good as the best, the best first. */
  readonly answers: readonly string[];
  /** The first of `answers` in a player's words, and why it is good. */
  readonly best: { readonly move: string; readonly reason: string };
  readonly detail: Detail;
}

/** `Overview` is what the game shows before the first step. */
export interface Review<Detail = unknown, Overview = unknown> {
  /** From 0 to 1, which it reaches only when the review is complete. */
  readonly progress: number;
  /** In the order played. Empty until the review is complete, so that progress is cheap to send. */
  readonly steps: readonly ReviewStep<Detail>[];
  /** By seat, from 0 to 100. */
  readonly accuracy: readonly number[];
  /** What the chart's values are, such as "Expected final score". */
  readonly chartLabel: string;
  /** By seat: the one thing most worth learning from this game. */
  readonly lessons: readonly string[];
  /** Null until the review is complete. */
  readonly overview: Overview | null;
}
