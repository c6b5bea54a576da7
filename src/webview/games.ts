// The list of games. The first is the front door, and the rest are the menu's "More games".
import { battleshipUi } from './battleship/ui';
import { connectFourUi } from './connect-four/ui';
import type { GameUi } from './game-ui';
import { simpCityUi } from './simp-city/ui';

export const GAME_UIS: readonly GameUi[] = [simpCityUi, connectFourUi, battleshipUi];

/** The screens of the game with this ID. */
export function uiOf(id: string): GameUi {
  const ui = GAME_UIS.find((candidate) => candidate.id === id);
  if (!ui) throw new Error(`The webview has no game called ${id}.`);
  return ui;
}
