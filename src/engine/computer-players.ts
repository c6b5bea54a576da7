// The list of computer players, by the ID of their game.
import { loadBattleshipPlayer } from './battleship/computer-player';
import { loadConnectFourPlayer } from './connect-four/computer-player';
import type { ComputerPlayerLoader } from './computer-player';
import type { GameId } from './game-id';
import { loadCityPlayer } from './simp-city/computer-player';

export const COMPUTER_PLAYERS: Readonly<Record<GameId, ComputerPlayerLoader>> = {
  'simp-city': loadCityPlayer,
  'connect-four': loadConnectFourPlayer,
  battleship: loadBattleshipPlayer,
};
