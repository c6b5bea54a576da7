// The parts that every action works with, and the hooks by which a game adds its own. Every hook is optional.
import type { BestGame } from '../engine/computer-player';
import type { Game, GameTypes } from '../engine/game';
import type { Match } from '../engine/match';
import type { Action, Change, OpenQuestion } from './action';
import type { PlayerClock } from './calendar';
import type { Reminder } from './platform';
import type { ReadonlyLog } from './storage/log/log';
import type { Platform } from './platform';
import type { ExtraScreen, GameExtras, GameMenus, Intent, Route, Tab } from './protocol';
import type { JobState } from './state/game-session';
import type { Navigation } from './state/navigation';
import type { RunningGames } from './state/running-games';
import type { EntryType } from './storage/log/entries';
import type { PracticeReason } from './storage/log/practice-status';
import type { Storage } from './storage/storage';
import type { Task } from './worker/job-runner';

/** The parts as drawing sees them, with no way to change anything. */
export interface ReadonlyServices {
  /** The first is the one that is meant when none is named. */
  readonly games: readonly Game[];
  readonly hooks: readonly HostedGame[];
  readonly platform: Pick<Platform, 'settings' | 'wantsReminders' | 'teamFolder'>;
  readonly clock: Pick<PlayerClock, 'today'>;
  readonly navigation: Readonly<
    Pick<
      Navigation,
      'route' | 'previous' | 'gameRoute' | 'pastGame' | 'snapshotRevision' | 'notices' | 'question'
    >
  >;
  readonly running: Pick<RunningGames, 'of' | 'unfinished'>;
  readonly storage: Readonly<Pick<Storage, 'isLoaded' | 'digest'>> & {
    readonly log: ReadonlyLog;
    readonly preferences: Pick<Storage['preferences'], 'read' | 'optionsFor'>;
  };
}

export interface Services extends ReadonlyServices {
  readonly platform: Platform;
  readonly clock: PlayerClock;
  readonly navigation: Navigation;
  readonly running: RunningGames;
  readonly storage: Storage;
  /** Gives a change its turn in the queue, for work that ends later, such as reading the team folder. */
  enqueue(change: Change): void;
}

/** A handler for every intent of a union, so that leaving one out is a compile error. */
export type Handlers<Union extends Intent> = {
  readonly [Type in Union['type']]: (services: Services, action: Action<Type>) => ReturnType<Change>;
};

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

  /** Any reason that only this game knows of for an unfinished game to be practice. */
  practiceReason?(services: ReadonlyServices, match: Match<T>): PracticeReason | null;
  /** The best game that is known on a deal, which a review and a face-up hint start from. */
  bestGame?(services: ReadonlyServices, match: Match<T>): BestGame | undefined;
  /** Anything to ask before these records are merged into the player's. */
  importQuestion?(
    services: ReadonlyServices,
    imported: ReadonlyLog,
    action: Action,
  ): OpenQuestion | undefined;
  /** The screen of a route, if it is one of this game's. */
  screen?(services: ReadonlyServices, route: Route): ExtraScreen | undefined;
  menu?(services: ReadonlyServices): Partial<GameMenus>;
  /** The tabs of Records, if it is to have more than History. */
  recordsTabs?(services: ReadonlyServices): readonly Tab[];
  /** What a game's screen shows besides the game, given its review as far as that has got. */
  extras?(services: ReadonlyServices, match: Match<T>, job: JobState): GameExtras;
  /** Such as "today’s Daily City". */
  nameOf?(services: ReadonlyServices, match: Match<T>): string | undefined;
  /** For the status bar, if the player has asked for reminders. The log may not have been read. */
  reminder?(services: ReadonlyServices): Reminder | undefined;
}

export interface HostedGame extends GameHooks {
  readonly game: Game;
}

/** A game's hooks. */
export function hooksOf({ hooks }: Pick<Services, 'hooks'>, game: Game): GameHooks {
  return hooks.find((each) => each.game === game) ?? {};
}
