// What a running or saved game is called on the menu and in questions.
import type { Match } from '../../engine/match';
import { series } from '../../engine/words';
import { hooksOf, type ReadonlyServices } from '../services';

/** "Simp City, turn 7", or "Simp City, yesterday’s Daily City, turn 16". */
export function labelOf(services: ReadonlyServices, match: Match): string {
  const { game, state } = match;
  const name = hooksOf(services, game).nameOf?.(services, match);
  return series(game.title, name, game.summary(state).progress);
}
