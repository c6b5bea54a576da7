// How a game plugs into the host when it needs more than every game gets. Every hook is optional.
import type { BestGame } from '../engine/computer-player';
import type { Game, GameTypes } from '../engine/game';
import type { Match } from '../engine/match';
import type { Action, Handlers, OpenQuestion } from './action';
import type { ExtraScreen, GameExtras, GameMenus, Intent, Route, Tab } from './protocol';
import type { Services } from './services';
import type { JobState } from './state/game-session';
import type { EntryType } from './storage/log/entries';
import type { Log } from './storage/log/log';
import type { PracticeReason } from './storage/log/practice-status';
import type { Reminder } from './view/status';
import type { Task } from './worker/job-runner';

/** A hook that takes a match is given only those of its own game. */
export interface GameHooks<T extends GameTypes = GameTypes> {
  /** For the intents in the game's own part of the protocol. */
  readonly handlers?: Partial<Handlers<Intent>>;
  /** Its own kinds of entry in the log, such as notes on a result. */
  readonly entryTypes?: readonly EntryType[];
  /** The slot of a game that belongs to the player and not to the folder: the game's ID, a dot, and any name. */
  slotOf?(match: Match<T>): string | undefined;
  /** Runs after each move or hint. */
  onPlay?(services: Services, match: Match<T>): void;
  /** Runs as a review fills in. */
  onReview?(services: Services, match: Match<T>, review: T['review']): void;
  onFinish?(services: Services, match: Match<T>): void;
  /** Runs once the log has been read, and again before any change if it, the digest or the date has changed. */
  onRecordsChanged?(services: Services): void;
  /** Runs just before Clear Records. */
  onClear?(services: Services): void;
  /** Runs after every change, while the page can be seen. */
  onShow?(services: Services): void;
  /** Work that the screen needs done. It is asked for after every change, while the page can be seen. */
  backgroundTask?(services: Services): Task | undefined;

  // These only read.

  /** Any reason that only this game knows of for an unfinished game to be practice. */
  practiceReason?(services: Services, match: Match<T>): PracticeReason | null;
  /** The best game that is known on a deal, which a review and a face-up hint start from. */
  bestGame?(services: Services, match: Match<T>): BestGame | undefined;
  /** Anything to ask before these records are merged into the player's. */
  importQuestion?(services: Services, imported: Log, action: Action): OpenQuestion | undefined;
  /** The screen of a route, if it is one of this game's. */
  screen?(services: Services, route: Route): ExtraScreen | undefined;
  menu?(services: Services): Partial<GameMenus>;
  /** The tabs of Records, if it is to have more than History. */
  recordsTabs?(services: Services): readonly Tab[];
  /** What a game's screen shows besides the game, given its review as far as that has got. */
  extras?(services: Services, match: Match<T>, job: JobState): GameExtras;
  /** Such as "today’s Daily City". */
  nameOf?(services: Services, match: Match<T>): string | undefined;
  /** For the status bar, if the player has asked for reminders. The log may not have been read. */
  reminder?(services: Services): Reminder | undefined;
}

export interface HostedGame extends GameHooks {
  readonly game: Game;
}
