// The list of computer players, by the ID of their game.
import { loadBattleshipMind } from './battleship/mind';
import { loadConnectFourMind } from './connect-four/mind';
import type { MindLoader } from './mind';
import { loadCityMind } from './simp-city/mind';

export const MINDS: Readonly<Record<string, MindLoader>> = {
  'simp-city': loadCityMind,
  'connect-four': loadConnectFourMind,
  battleship: loadBattleshipMind,
};
