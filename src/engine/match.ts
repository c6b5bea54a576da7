// A match is a record with its replayed state. Moving, undo and redo are written here once for every game.
import * as v from 'valibot';
import type { Game, GameTypes } from './game';
import { findGame, GAMES } from './games';
import { COMPUTER_SEAT, computerLevel } from './opponent';
import { movesSchema, recordHeadSchema, type GameRecord } from './record';
import { playText, replay } from './replay';
import { ok, refuse, unwrap, type Result } from './result';
import { validate } from './validate';
import { quoted, t } from './words';

export interface Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly record: GameRecord<T>;
  readonly state: T['state'];
}

/** Validates a record and replays it. Nothing comes of it unless all of it is legal. */
export function openRecord(data: unknown, games = GAMES): Result<Match> {
  const head = validate(recordHeadSchema, data);
  if (!head.ok) return head;
  const game = findGame(head.value.game, games);
  if (!game) return refuse('unknown-game', t`There is no game called ${quoted(head.value.game)}.`);
  const moves = movesSchema(game.mostMoves);
  const options = game.recordOptionsSchema ?? game.optionsSchema;
  const body = validate(v.object({ options, setup: game.setupSchema, moves, undone: moves }), data);
  if (!body.ok) return body;
  const record = { ...head.value, game: game.id, ...body.value };
  const state = replay(game, record.options, record.setup, record.moves);
  return state.ok ? ok({ game, record, state: state.value }) : state;
}

/** Whether a match is of this game, which tells its types. */
export function isMatchOf<T extends GameTypes>(game: Game<T>, match: Match): match is Match<T> {
  return match.game.id === game.id;
}

/** Whether the game has an outcome. */
export const isOver = ({ game, state }: Match): boolean => game.outcome(state) !== undefined;

/** Whether the next move is the computer's to make. */
export function isComputersTurn(match: Match): boolean {
  const hasComputer = computerLevel(match.record.options) !== undefined;
  return hasComputer && !isOver(match) && match.game.seatToMove(match.state) === COMPUTER_SEAT;
}

/** How many of a game's first moves only set the board up. */
export const preparationMoves = ({ game, record }: Match): number =>
  game.preparationMoves?.(record.options) ?? 0;

/** Plays one move, and says what it did. */
export function advance(
  { game, record, state }: Match,
  text: string,
): Result<{ match: Match; announcement: string }> {
  const step = playText(game, state, text);
  if (!step.ok) return step;
  const stored = game.formatMove(state, step.value.move);
  const previous = record.moves.at(-1);
  const kept =
    previous !== undefined && game.supersedes?.(previous, stored) ? record.moves.slice(0, -1) : record.moves;
  // A longer record would be stored, and then be read as damaged.
  if (kept.length >= game.mostMoves)
    return refuse('too-long', t`A game of ${game.title} cannot have more than ${game.mostMoves} moves.`);
  return ok({
    match: { game, record: { ...record, moves: [...kept, stored], undone: [] }, state: step.value.state },
    announcement: game.announce(state, step.value.move, step.value.state),
  });
}

/** Takes back the last move, or against the computer goes back to the player's turn. */
export function undo(match: Match): Result<Match> {
  if (match.game.hasSecrets) return refuse('no-undo', t`There is no undo in ${match.game.title}.`);
  for (let length = match.record.moves.length - 1; length >= 0; length--) {
    const earlier = unwrap(windTo(match, length));
    if (!isComputersTurn(earlier)) return ok(earlier);
  }
  return refuse('nothing-to-undo', t`There is no move to undo.`);
}

/** Plays again what the last undo took back. */
export function redo(match: Match): Result<Match> {
  if (match.record.undone.length === 0) return refuse('nothing-to-redo', t`There is no move to redo.`);
  const later = windTo(match, match.record.moves.length + 1);
  return later.ok && isComputersTurn(later.value) && later.value.record.undone.length > 0
    ? redo(later.value)
    : later;
}

/** Whether `undo` would succeed, without the cost of replaying. */
export function canUndo(match: Match): boolean {
  const { game, record } = match;
  // Only a lone first move can be the computer's with none of the player's before it.
  return record.moves.length > 1 ? !game.hasSecrets : undo(match).ok;
}

function windTo({ game, record }: Match, length: number): Result<Match> {
  const line = [...record.moves, ...record.undone];
  const moves = line.slice(0, length);
  const state = replay(game, record.options, record.setup, moves);
  return state.ok
    ? ok({ game, record: { ...record, moves, undone: line.slice(length) }, state: state.value })
    : state;
}
