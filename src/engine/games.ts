// The list of games. Their computer players are listed apart, in computer-players.ts, so that only the worker loads them.
import { battleship } from './battleship/game';
import { connectFour } from './connect-four/game';
import type { Game } from './game';
import { GAME_IDS, type GameId } from './game-id';
import { simpCity } from './simp-city/game';

const GAMES_BY_ID: Readonly<Record<GameId, Game>> = {
  'simp-city': simpCity,
  'connect-four': connectFour,
  battleship,
};

/** The first is the one that New Game starts. */
export const GAMES: readonly Game[] = GAME_IDS.map((id) => GAMES_BY_ID[id]);

/** The game with this ID, if there is one. */
export function findGame(id: string, games = GAMES): Game | undefined {
  return games.find((game) => game.id === id);
}
