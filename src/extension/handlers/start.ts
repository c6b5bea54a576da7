// The ways to start any game: afresh, from a position, or on the deal of a finished game.
import type { Game } from '../../engine/game';
import { isOver, openRecord, type Match } from '../../engine/match';
import type { Origin } from '../../engine/record';
import { ok, refuse } from '../../engine/result';
import { validate } from '../../engine/validate';
import { t } from '../../engine/words';
import { randomId } from '../storage/backend';
import type { Action, ActionResult } from '../action';
import type { GameSession } from '../state/game-session';
import { modeOf } from '../state/modes';
import { confirmDrop } from './confirm-drop';
import type { Services } from '../services';
import { showSession } from '../state/sessions';

export interface NewGame {
  readonly game: Game;
  readonly options: object;
  readonly origin: Origin;
  /** Dealt afresh if left out. */
  readonly setup?: unknown;
  readonly moves?: readonly string[];
  readonly undone?: readonly string[];
  /** Runs only if the game does begin. */
  onBegin?(match: Match): void;
}

/** Replaces the running game in its slot, after asking if that would drop moves. */
export function begin(services: Services, action: Action, newGame: NewGame): ActionResult {
  const { platform, running } = services;
  const { game, options, origin, moves = [], undone = [] } = newGame;
  const id = randomId(platform);
  const setup = newGame.setup ?? game.deal(options, platform.randomSeed());
  const record = { id, game: game.id, options, origin, setup, moves, undone };
  const match = openRecord(record, [game]);
  if (!match.ok) return match;
  const question = confirmDrop(services, running.slotOf(match.value), action, t`Start new game`);
  if (question) return question;
  showSession(services, running.begin(match.value));
  newGame.onBegin?.(match.value);
}

/** Starts a game with the options chosen, which are remembered, or else with its defaults. */
export function start(services: Services, game: Game, action: Action<'start'>): ActionResult {
  const { options: chosen, position } = action;
  const options = chosen === undefined ? ok(game.defaultOptions) : validate(game.optionsSchema, chosen);
  if (!options.ok) return options;
  if (chosen !== undefined) services.storage.preferences.rememberOptions(game, options.value);
  if (position === undefined)
    return begin(services, action, { game, options: options.value, origin: { kind: 'fresh' } });

  const moves =
    game.parsePosition?.(position) ?? refuse('no-positions', t`${game.title} cannot start from a position.`);
  if (!moves.ok) return moves;
  return begin(services, action, {
    game,
    options: options.value,
    origin: { kind: 'position', pasted: moves.value },
    moves: moves.value,
    onBegin: ({ state }) =>
      services.navigation.tell('news', t`Position set up. ${game.summary(state).status}.`),
  });
}

/** Starts another game like this one. */
export function rematch(
  services: Services,
  { match: { game, record } }: GameSession,
  action: Action,
): ActionResult {
  const options = validate(game.optionsSchema, game.rematch?.(record.options) ?? record.options);
  return options.ok
    ? begin(services, action, { game, options: options.value, origin: { kind: 'fresh' } })
    : options;
}

/** Starts a practice game on a finished game's deal, after some of its moves. */
export function retry(services: Services, { match }: GameSession, action: Action<'retry'>): ActionResult {
  const { moves } = match.record;
  if (!isOver(match)) return refuse('not-over', t`A deal can be replayed once its game is over.`);
  if (action.moves >= moves.length) return refuse('no-such-turn', t`The game did not last that long.`);
  return begin(services, action, { ...replayOf(match), moves: moves.slice(0, action.moves), undone: [] });
}

/** A position of a finished game, as a game of its own. The result stands, whatever becomes of this one. */
export function replayOf({ game, record }: Match): NewGame {
  const { options, origin, setup, moves, undone } = record;
  const pasted = 'pasted' in origin && { pasted: origin.pasted };
  const again: Origin = modeOf(record).isFaceUp ? origin : { kind: 'replay', ...pasted };
  return { game, options, setup, origin: again, moves, undone };
}
