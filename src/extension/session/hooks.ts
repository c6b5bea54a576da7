// How a game plugs into the host when it needs more than every game gets. Every hook is optional.
import type { Game } from '../../engine/game';
import type { Match } from '../../engine/match';
import type { GameMenus, GameScreen, Intent, Place, Standing } from '../protocol';
import type { EntryType } from '../storage/entries';
import type { Log } from '../storage/log';
import type { Migration } from '../storage/migrations';
import type { Handlers } from './action';
import type { Services } from './services';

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

  // These are for drawing, so they only read.

  /** The screen of a place, if it is one of this game's. */
  screen?(services: Services, place: Place): GameScreen | undefined;
  menu?(services: Services): Partial<GameMenus>;
  /** For a finished game of this kind. */
  standing?(services: Services, match: Match): Standing | undefined;
  /** How many of its games have a score in the records. */
  scoredGames?(log: Log): number;
}

export interface HostedGame extends GameHooks {
  readonly game: Game;
}
