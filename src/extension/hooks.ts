// How a game plugs into the host when it needs more than every game gets. Every hook is optional.
import type { Game } from '../engine/game';
import type { Match } from '../engine/match';
import type { Review } from '../engine/review';
import type { GameMenus, ExtraScreen, Intent, Route, RecordsSummary, Targets } from './protocol';
import type { EntryType } from './storage/log/entries';
import type { Log } from './storage/log/log';
import type { Migration } from './storage/legacy/migrate';
import type { Job } from './worker/messages';
import type { Handlers } from './action';
import type { JobState } from './state/game-session';
import type { Services } from './services';
import type { Reminder } from './view/status';

export interface BackgroundJob {
  /** The same for the same work, so that it is not started again. */
  readonly key: string;
  readonly job: Job;
  readonly finish: (answer: unknown) => void;
}

export interface GameHooks {
  /** For the intents in the game's own part of the protocol. */
  readonly handlers?: Partial<Handlers<Intent>>;
  /** Those of its intents that depend on the date, or on what other windows have stored. */
  readonly needsFreshData?: readonly Intent['type'][];
  /** Its own kinds of entry in the log, such as notes on a result. */
  readonly entryTypes?: readonly EntryType[];
  readonly migrations?: readonly Migration[];

  /** Runs after each move of this game, and before a finish is logged. */
  afterMove?(services: Services, match: Match): void;
  afterHint?(services: Services, match: Match): void;
  afterReview?(services: Services, match: Match, review: Review): void;
  /** Work that the screen needs done. It is asked for after every change, while the page can be seen. */
  backgroundJob?(services: Services): BackgroundJob | undefined;

  // These are for drawing, so they only read.

  /** The screen of a route, if it is one of this game's. */
  screen?(services: Services, route: Route): ExtraScreen | undefined;
  menu?(services: Services): Partial<GameMenus>;
  /** What sets a game apart from others of its kind, such as "today’s Daily City". */
  dailyLabel?(services: Services, match: Match): string | undefined;
  /** A sentence on what would be lost with an unfinished game, besides its moves. */
  lossWarning?(services: Services, match: Match): string | undefined;
  /** For the status bar, if the player has asked for reminders. */
  reminder?(services: Services): Reminder | undefined;
  /** For an unfinished game of this kind. */
  targets?(services: Services, match: Match): Targets | undefined;
  /** For a finished game of this kind, with its review as far as that has got. */
  records?(services: Services, match: Match, job: JobState): RecordsSummary | undefined;
  /** How many of its games have a score in the records. */
  scoredGames?(log: Log): number;
}

export interface HostedGame extends GameHooks {
  readonly game: Game;
}
