// Playing moves given as text, one at a time or a whole game of them.
import type { Game, GameTypes } from './game';
import { ok, refuse, type Result } from './result';
import { sentences, t } from './words';

export interface Step<T extends GameTypes> {
  readonly move: T['move'];
  readonly state: T['state'];
}

/** Reads a move and applies it. */
export function playText<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  text: string,
): Result<Step<T>> {
  if (game.outcome(state)) return refuse('game-over', t`The game is over.`);
  const move = game.parseMove(state, text);
  if (!move.ok) return move;
  const next = game.play(state, move.value);
  return next.ok ? ok({ move: move.value, state: next.value }) : next;
}

/** The state after all the moves, or a refusal that names the first one at fault. */
export function replay<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  setup: T['setup'],
  moves: readonly string[],
): Result<T['state']> {
  let state = game.start(options, setup);
  for (const [index, text] of moves.entries()) {
    if (!state.ok) break;
    const step = playText(game, state.value, text);
    state = step.ok
      ? ok(step.value.state)
      : refuse(step.code, sentences(t`Move ${index + 1} cannot be played.`, step.message));
  }
  return state;
}
