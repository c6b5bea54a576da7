// The review of a finished game, in the one shape that the review screen draws for every game.
import type { BestGame } from './computer-player';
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
  /** It came with a pasted position, so it is nobody's: it counts towards no accuracy, takeaway or puzzle. */
  readonly isPasted?: boolean;
  /** The move in a player's words, such as "House at B2". */
  readonly played: string;
  readonly grade: Grade;
  /** What it gave away, in the game's own unit and never below 0. */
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
  /** In the order played. Empty until every move has its grade, which is then final. The page draws it from then on. */
  readonly steps: readonly ReviewStep<Detail>[];
  /** The `index` of each step that is set as a puzzle, in the order played. */
  readonly puzzles: readonly number[];
  /** By seat, from 0 to 100. Null for a seat that made no move of its own, and empty in a game that shows none. */
  readonly accuracy: readonly (number | null)[];
  /** What the chart's values are, such as "Expected final score". */
  readonly chartLabel: string;
  /** By seat: the one thing most worth learning from this game. It gives no puzzle's answer away. */
  readonly takeaways: readonly string[];
  /** Null until there are steps. */
  readonly overview: Overview | null;
  /** In a complete review of a game for a score: the best game found on its deal, which may beat the one it was given. */
  readonly best?: BestGame;
}

const MOST_PUZZLES = 5;

/** Whether a move is an inaccuracy or worse. */
export const isError = ({ grade }: { readonly grade: Grade }): boolean =>
  grade !== 'best' && grade !== 'good';

/** A review that has got this far, and has nothing to show yet. */
export function reviewInProgress(progress: number, chartLabel: string): Review<never, never> {
  return { progress, steps: [], puzzles: [], accuracy: [], chartLabel, takeaways: [], overview: null };
}

/**
 * The puzzles to set from these steps: the costliest errors. `answerOf` says exactly what a step missed, such as
 * a square. Where a seat missed the same thing again, one puzzle would give the other away, so it is set once.
 */
export function choosePuzzles<Step extends ReviewStep>(
  steps: readonly Step[],
  answerOf: (step: Step) => string | number,
): number[] {
  const errors = steps.filter(isError).sort((one, other) => other.cost - one.cost);
  const misses = errors.map((step) => `${step.seat} ${answerOf(step)}`);
  return errors
    .filter((_, at) => misses.indexOf(misses[at]) === at)
    .slice(0, MOST_PUZZLES)
    .map(({ index }) => index)
    .sort((one, other) => one - other);
}
