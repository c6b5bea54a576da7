// A game is its record: what was dealt and what was played. This is the form that is stored.
import * as v from 'valibot';
import type { GameTypes } from './game';
import type { GameId } from './game-id';
import { t } from './words';

const LONGEST_MOVE = 100;
const MOST_PASTED = 100;

export const dateSchema = v.pipe(v.string(), v.isoDate());
export const idSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(40));

export const originSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['fresh', 'code', 'face-up']) }),
  v.object({ kind: v.literal('lesson'), lesson: idSchema }),
  // `pasted` has the moves of a pasted position that the game starts from, or that the game it replays did.
  v.object({ kind: v.picklist(['replay', 'position']), pasted: v.exactOptional(movesSchema(MOST_PASTED)) }),
  // A day's deal is a `daily` when it is started on that day, and from the `archive` afterwards.
  v.object({ kind: v.picklist(['daily', 'archive']), date: dateSchema }),
]);

/** Accepts the moves of a game that lasts no longer than this. */
export function movesSchema(mostMoves: number): v.GenericSchema<unknown, string[]> {
  // The length is checked first, so that an enormous list is refused without being read.
  return v.pipe(
    v.custom<unknown[]>(
      (list) => Array.isArray(list) && list.length <= mostMoves,
      t`Expected a list of at most ${mostMoves} moves`,
    ),
    v.array(v.pipe(v.string(), v.maxLength(LONGEST_MOVE))),
  );
}

/** What a record of any game starts with. The rest is checked against the game that it names. */
export const recordHeadSchema = v.object({
  id: idSchema,
  game: idSchema,
  origin: originSchema,
});

export type Origin = v.InferOutput<typeof originSchema>;

export interface GameRecord<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly game: GameId;
  readonly options: T['options'];
  readonly origin: Origin;
  readonly setup: T['setup'];
  readonly moves: readonly string[];
  /** What redo would play, next move first. */
  readonly undone: readonly string[];
}

/** How many of a game's first moves were pasted. One that was undone and played another way no longer is. */
export function pastedCount(origin: Origin | undefined, moves: readonly string[]): number {
  const pasted = (origin && 'pasted' in origin && origin.pasted) || [];
  const firstOwn = moves.findIndex((move, at) => move !== pasted[at]);
  return firstOwn < 0 ? moves.length : firstOwn;
}
