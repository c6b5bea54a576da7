// The list of games. Their computer players are listed apart, in computer-players.ts, so that only the worker loads them.
import { battleship } from './battleship/game';
import { connectFour } from './connect-four/game';
import type { Game } from './game';
import { simpCity } from './simp-city/game';

export const GAMES: readonly Game[] = [simpCity, connectFour, battleship];

/** The game with this ID, if there is one. */
export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
