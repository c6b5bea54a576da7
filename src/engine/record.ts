// A game is its record: what was dealt and what was played. This is the form that is stored.
import * as v from 'valibot';

export const RECORD_VERSION = 1;

/** Above the longest game, which is Battleship's 203 moves. */
const MOST_MOVES = 250;
const LONGEST_MOVE = 100;

export const dateSchema = v.pipe(v.string(), v.isoDate());
export const gameIdSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(40));

const originSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['fresh', 'code', 'replay', 'position']) }),
  v.object({ kind: v.literal('daily'), date: dateSchema }),
]);

// The length is checked first, so that an enormous list is refused without being read.
const movesSchema = v.pipe(
  v.custom<unknown[]>(
    (list) => Array.isArray(list) && list.length <= MOST_MOVES,
    `Expected a list of at most ${MOST_MOVES} moves`,
  ),
  v.array(v.pipe(v.string(), v.maxLength(LONGEST_MOVE))),
);

export const recordSchema = v.object({
  version: v.literal(RECORD_VERSION),
  id: gameIdSchema,
  game: gameIdSchema,
  options: v.unknown(),
  origin: originSchema,
  setup: v.unknown(),
  moves: movesSchema,
  /** What redo would play, next move first. */
  undone: movesSchema,
});

export type Origin = v.InferOutput<typeof originSchema>;
export type GameRecord = v.InferOutput<typeof recordSchema>;
