// The interface of a game's computer player, which runs in the worker.
import type { GameTypes, LevelId } from './game';
import type { Random } from './random';
import type { Origin } from './record';

/** A game before its first move. */
export interface DealtGame<T extends GameTypes = GameTypes> {
  readonly options: T['options'];
  readonly setup: T['setup'];
}

/** The highest-scoring game that a search has found on a deal, knowing all of it. */
export interface BestGame {
  readonly total: number;
  /** In their stored form. */
  readonly moves: readonly string[];
}

/** A whole game, once it has no secrets left. */
export interface FinishedGame<T extends GameTypes = GameTypes> extends DealtGame<T> {
  readonly moves: readonly string[];
  readonly origin?: Origin;
  /** The best game that is known on its deal. The review starts from it, rather than search again. */
  readonly best?: BestGame | undefined;
}

/** Long work yields a whole, better answer from time to time; each replaces the one before. */
export interface ComputerPlayer<T extends GameTypes = GameTypes> {
  /** The opponent's move as text, from the view that a person in its seat would get. */
  choose?(view: T['view'], level: LevelId<T>, random: Random): string;
  advise(view: T['view']): Iterable<T['advice']>;
  review(game: FinishedGame<T>): Iterable<T['review']>;
  /** What it scores on a deal without seeing ahead, in a game that is played for a score. */
  par?(game: DealtGame<T>): unknown;
  /** In such a game, the best that the deal allows, or null if it is too large to search. */
  best?(game: DealtGame<T>): BestGame | null;
  /** The hint when every draw is in view. The game is not over. */
  faceUpHint?(game: FinishedGame<T>): unknown;
}

/** Reads a shipped file, given its path from the extension's root. */
export type ReadAsset = (path: string) => Promise<Uint8Array>;

/** Makes a computer player on first use. */
export type ComputerPlayerLoader<T extends GameTypes = GameTypes> = (
  read: ReadAsset,
) => Promise<ComputerPlayer<T>>;
