// The one interface that every game fills in. Turns, undo, saves and the status bar are written against it.
import type { GenericSchema } from 'valibot';
import type { GameId } from './game-id';
import type { Result } from './result';

/** A lone player has seat 0. A computer opponent has seat 1. */
export type Seat = 0 | 1;

export type Outcome =
  | { readonly kind: 'score'; readonly score: number }
  | { readonly kind: 'win'; readonly winner: Seat }
  | { readonly kind: 'draw' };

/** The shapes that a game works with. All but `state` and `move` are plain JSON. */
export interface GameTypes {
  /** What the player chooses beforehand. */
  options: object;
  /** What chance decides beforehand. It is stored, and may be secret. */
  setup: unknown;
  state: unknown;
  move: unknown;
  /** What one seat may see. */
  view: unknown;
  /** What the set-up and rules pages show. */
  guide: unknown;
  /** A hint from the game's computer player. */
  advice: unknown;
  /** The computer player's look back at a finished game. */
  review: unknown;
}

/** A strength of computer opponent. */
export interface Level<Id extends string = string> {
  readonly id: Id;
  readonly name: string;
  readonly description: string;
}

/** How a game against the computer ended for the person. */
export interface LevelResult {
  readonly level: string;
  readonly verdict: 'win' | 'draw' | 'loss';
}

export interface LevelSuggestion {
  readonly level: string;
  /** Such as "You have won 3 in a row against Medium. Try Hard?" */
  readonly message: string;
}

/** The IDs of a game's levels, which are what its `opponent` option can be apart from a friend. */
export type LevelId<T extends GameTypes> = T['options'] extends { opponent: infer Id extends string }
  ? Exclude<Id, 'friend'>
  : string;

/** A game in a few words, for the status bar and the menu. */
export interface Summary {
  /** The status bar's text. */
  readonly status: string;
  /** Follows the game's title in "Continue: Simp City, turn 7". */
  readonly progress: string;
  /** The lines of the status bar's tooltip. */
  readonly details: readonly string[];
}

export interface Game<T extends GameTypes = GameTypes> {
  readonly id: GameId;
  readonly title: string;
  readonly optionsSchema: GenericSchema<unknown, T['options']>;
  /** The options that a stored game may have, where that is more than a player can choose. */
  readonly recordOptionsSchema?: GenericSchema<unknown, T['options']>;
  readonly setupSchema: GenericSchema<unknown, T['setup']>;
  readonly defaultOptions: T['options'];
  /** Empty for a game played alone. Otherwise the options have an `opponent`: see opponent.ts. */
  readonly levels: readonly Level[];
  /** Seats hide things from each other, so there is no undo and two people hand the keyboard over. */
  readonly hasSecrets: boolean;
  /** The length of its longest record. */
  readonly mostMoves: number;
  /** The review is part of the end screen, so it starts without being asked for. */
  readonly isReviewedAtOnce?: boolean;

  deal(options: T['options'], seed: number): T['setup'];
  /** Refuses a set-up that does not fit the options. */
  start(options: T['options'], setup: T['setup']): Result<T['state']>;
  seatToMove(state: T['state']): Seat;
  legalMoves(state: T['state']): T['move'][];
  /** Reads a move as typed, clicked or stored. */
  parseMove(state: T['state'], text: string): Result<T['move']>;
  /** The stored form of a move. */
  formatMove(state: T['state'], move: T['move']): string;
  /** Applies a move in a game that is not over, leaving `state` as it was. */
  play(state: T['state'], move: T['move']): Result<T['state']>;
  outcome(state: T['state']): Outcome | undefined;
  /** With no seat, only what everybody may see. */
  view(state: T['state'], seat: Seat | undefined): T['view'];
  /** What a move did, in words that every seat may hear. */
  announce(before: T['state'], move: T['move'], after: T['state']): string;
  summary(state: T['state']): Summary;
  guide(): T['guide'];

  /** True when a stored move makes the one before it pointless, so that only the later is kept. */
  supersedes?(previous: string, next: string): boolean;
  /** How many moves only set the board up. They reveal nothing, and have no hint. */
  preparationMoves?(options: T['options']): number;
  /** Splits a pasted position into moves. */
  parsePosition?(text: string): Result<string[]>;
  /** The options other than the opponent, in a few words for History. */
  describeOptions?(options: T['options']): string;
  /** What History calls one of two people, if not "Player 1". */
  seatName?(options: T['options'], seat: Seat): string;
  /** Takes the ranked games against the computer, newest first. */
  suggestLevel?(results: readonly LevelResult[]): LevelSuggestion | null;
  /** The options for another game straight after, where they differ. */
  rematch?(options: T['options']): T['options'];
}

/** The seat that is not this one. */
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);
