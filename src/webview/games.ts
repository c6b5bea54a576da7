// The list of games. The first heads the main menu, and the rest are its "More games".
import type { GameId } from '../engine/game-id';
import { battleshipUi } from './battleship/ui';
import { connectFourUi } from './connect-four/ui';
import type { GameUi } from './game-ui';
import { simpCityUi } from './simp-city/ui';

const UIS_BY_ID: Readonly<Record<GameId, GameUi>> = {
  'simp-city': simpCityUi,
  'connect-four': connectFourUi,
  battleship: battleshipUi,
};

export const GAME_UIS: readonly GameUi[] = Object.values(UIS_BY_ID);

/** The screens of the game with this ID. */
export const uiOf = (id: GameId): GameUi => UIS_BY_ID[id];
