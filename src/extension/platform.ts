// What the games need from the editor. Nothing outside vscode/ knows of VS Code.
import type { Summary } from '../engine/game';
import type { ReadAsset } from '../engine/computer-player';
import type { Focus, HostMessage, PageSettings } from './protocol';
import type { Backend } from './storage/backend';
import type { StartWorker } from './worker/messages';

export interface Platform extends Backend {
  readonly startWorker: StartWorker;
  readonly readAsset: ReadAsset;
  /** False where files are kept in the browser, whose list of them is read only when a tab loads. */
  readonly seesOtherWindows: boolean;
  settings(): PageSettings;
  /** Whether the player has asked to be reminded in the status bar. */
  wantsReminders(): boolean;
  turnOnReminders(): void;
  /** Has the page download a file. */
  exportFile(name: string, text: string): void;
  /** Has the page ask for a file, whose text comes back in the intent `importRecords`. */
  importFile(): void;
  /** Undefined while the setting names none. */
  teamFolder(): SharedFolder | undefined;
  /** Lets the player choose a folder for that setting, or else empties it. */
  chooseTeamFolder(isWanted: boolean): void;
  closePanel(): void;
  logError(details: string): void;
}

/** A folder that other people write to. It may be slow, missing or read-only. */
export interface SharedFolder {
  readonly path: string;
  list(): Promise<string[]>;
  /** It refuses anything but a small, plain file. */
  read(name: string): Promise<string>;
  write(name: string, text: string): Promise<void>;
}

export interface Reminder {
  readonly text: string;
  readonly tooltip: string;
}

export interface Status {
  readonly reminder: Reminder | undefined;
  readonly game: (Summary & { readonly title: string }) | undefined;
  /** Each becomes the context key `simpCity.<name>`. */
  readonly can: Readonly<Record<'isRunning' | 'canUndo' | 'canRedo' | 'canHint', boolean>>;
}

/** Where drawing goes. */
export interface Display {
  post(message: HostMessage): void;
  showStatus(status: Status): void;
  /** Whether the page has the keyboard, which decides if the game's keybindings apply. */
  showFocus(focus: Focus): void;
  /** What the page remembers, which is of no concern to the games. */
  keepPageState(state: string): void;
  /** For a problem that comes to light when there is no page to show it in. */
  showProblem(text: string): void;
}
