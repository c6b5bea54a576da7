// The commands in package.json.
import type { Intent } from '../protocol';
import type { GamePage } from './game-page';

/** The `args` of each keybinding in package.json. */
export const FROM_KEYBINDING = 'keybinding';

/** These are about where the page is, which the games know nothing of. */
export const PAGE_COMMANDS: Readonly<Record<string, (page: GamePage) => Promise<void>>> = {
  'simpCity.toggle': (page) => page.toggle(),
  'simpCity.moveToSideBar': (page) => page.moveTo('sideBar'),
  'simpCity.moveToEditor': (page) => page.moveTo('editor'),
};

/** Each of the rest is an intent, just as a button in the page is. */
export const COMMANDS: Readonly<Record<string, Intent>> = {
  'simpCity.newGame': { type: 'start', game: 'simp-city' },
  'simpCity.loadSavedGame': { type: 'load' },
  'simpCity.mainMenu': { type: 'go', to: { name: 'menu' } },
  // Its title starts with "Start" so that the palette, which sorts by title, offers New Game first.
  'simpCity.newCustomGame': { type: 'go', to: { name: 'setup', game: 'simp-city' } },
  'simpCity.dailyIsland': { type: 'daily', kind: 'island' },
  'simpCity.lessons': { type: 'go', to: { name: 'lessons' } },
  'simpCity.calendar': { type: 'go', to: { name: 'calendar' } },
  'simpCity.dailyCity': { type: 'daily' },
  'simpCity.playFromCode': { type: 'go', to: { name: 'code' } },
  'simpCity.highScores': { type: 'go', to: { name: 'scores' } },
  'simpCity.history': { type: 'go', to: { name: 'history' } },
  'simpCity.chooseTeamFolder': { type: 'chooseTeamFolder' },
  'simpCity.clearRecords': { type: 'clearRecords' },
  'simpCity.exportRecords': { type: 'exportRecords' },
  'simpCity.importRecords': { type: 'importRecords' },
  'simpCity.playConnectFour': { type: 'go', to: { name: 'setup', game: 'connect-four' } },
  'simpCity.playBattleship': { type: 'go', to: { name: 'setup', game: 'battleship' } },
  'simpCity.howToPlay': { type: 'help' },
  'simpCity.continueGame': { type: 'resume' },
  'simpCity.saveGame': { type: 'save' },
  'simpCity.undo': { type: 'undo' },
  'simpCity.redo': { type: 'redo' },
  'simpCity.hint': { type: 'hint' },
};
