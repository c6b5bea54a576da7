// A whole game of random moves, for filling a log.
import type { Game } from '../../src/engine/game';
import type { Match } from '../../src/engine/match';
import { pick, type Random } from '../../src/engine/random';
import { unwrap } from '../../src/engine/result';

/** Random moves make longer games than a person's, and compress worse. */
export function playAtRandom(
  game: Game,
  id: string,
  random: Random,
  options = game.defaultOptions,
  seed = random(2 ** 32),
): Match {
  const setup = game.deal(options, seed);
  let state = unwrap(game.start(options, setup));
  const moves: string[] = [];
  while (!game.outcome(state)) {
    const move = pick(game.legalMoves(state), random);
    const text = game.formatMove(state, move);
    if (game.supersedes?.(moves.at(-1) ?? '', text)) moves.pop();
    moves.push(text);
    state = unwrap(game.play(state, move));
  }
  const origin = { kind: 'fresh' } as const;
  return {
    game,
    state,
    record: { id, game: game.id, options, origin, setup, moves, undone: [] },
  };
}
