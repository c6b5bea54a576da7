// Every message between the webview and the host. The page sends intents; the host sends whole snapshots.
import * as v from 'valibot';
import type { GameTypes, Level, LevelSuggestion, Outcome, Seat } from '../engine/game';
import type { GameId } from '../engine/game-id';
import type { Origin } from '../engine/record';
import { momentSchema } from './calendar';
import type { Mode } from './state/modes';
import { cityIntentSchema, cityRouteSchema } from './simp-city/protocol';
import type { CityMenu, CityExtraScreen, CityExtras } from './simp-city/protocol';

// What the games add. Each game keeps its own part in its own folder.

export type * from './simp-city/protocol';

const gameRouteSchemas = [cityRouteSchema] as const;
const gameIntentSchemas = [cityIntentSchema] as const;
export type ExtraScreen = CityExtraScreen;
export type GameMenus = CityMenu;
export type GameExtras = CityExtras;

// Webview to host. Free text has no limit here: each parser refuses long text with its own reason.

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const id = v.pipe(v.string(), v.maxLength(100));
const shortText = v.pipe(v.string(), v.maxLength(2000));

const historyRouteSchema = v.object({
  name: v.literal('history'),
  /** The one game to list. */
  only: v.optional(id),
  page: v.optional(count),
  /** The result that the player has come back from. */
  opened: v.optional(id),
});

const routeSchema = v.variant('name', [
  // A `review` is that of the game under it.
  v.object({ name: v.picklist(['menu', 'review']) }),
  // A running game. Its slot is the folder's, unless another is named.
  v.object({ name: v.literal('game'), game: id, slot: v.optional(id) }),
  // A `result` is a game that was opened from History.
  v.object({ name: v.picklist(['result', 'setup', 'help']), game: id }),
  historyRouteSchema,
  ...gameRouteSchemas,
]);

const sharedIntentSchema = v.variant('type', [
  v.object({
    type: v.picklist([
      // Getting about
      ...(['back', 'resume', 'help', 'close'] as const),
      // Starting and ending
      ...(['rematch', 'save', 'exit'] as const),
      // In a game
      ...(['undo', 'redo', 'takeSeat', 'hint', 'review', 'stopThinking', 'resumeThinking'] as const),
      // What is stored
      ...(['clearRecords', 'exportRecords'] as const),
    ]),
  }),
  // A change of tab is no step for Back to go over.
  v.object({ type: v.picklist(['go', 'showTab']), to: routeSchema }),
  v.object({
    type: v.literal('start'),
    game: id,
    options: v.optional(v.unknown()),
    position: v.optional(v.string()),
  }),
  // With no text, it has the page ask for a file.
  v.object({ type: v.literal('importRecords'), text: v.optional(v.string()) }),
  v.object({ type: v.literal('load'), game: v.optional(id) }),
  v.object({ type: v.literal('openResult'), id }),
  v.object({ type: v.literal('retry'), moves: count }),
  v.object({ type: v.literal('move'), text: v.string() }),
  v.object({ type: v.literal('analyse'), isOn: v.boolean() }),
  v.object({ type: v.literal('setLevel'), level: id }),
  v.object({ type: v.literal('answer'), choice: v.nullable(count) }),
]);

const intentSchema = v.variant('type', [sharedIntentSchema, ...gameIntentSchemas]);

/** The page's own time. Only the page is sure to be in the player's time zone. */
const clock = v.optional(momentSchema);

/** Where the keyboard is. A player who has opened the Command Palette from the page is still in the game. */
const focusSchema = v.picklist(['page', 'palette', 'elsewhere']);

export const pageMessageSchema = v.variant('type', [
  v.object({ type: v.literal('ready'), clock }),
  v.object({
    type: v.literal('intent'),
    serial: count,
    snapshotRevision: count,
    intent: intentSchema,
    clock,
  }),
  v.object({ type: v.literal('ping'), serial: count }),
  v.object({ type: v.literal('focus'), focus: focusSchema }),
  v.object({ type: v.literal('state'), state: v.string() }),
  v.object({ type: v.literal('error'), details: shortText }),
]);

export type Route = v.InferOutput<typeof routeSchema>;
export type HistoryRoute = v.InferOutput<typeof historyRouteSchema>;
export type SharedIntent = v.InferOutput<typeof sharedIntentSchema>;
export type Intent = v.InferOutput<typeof intentSchema>;
export type Focus = v.InferOutput<typeof focusSchema>;
export type PageMessage = v.InferOutput<typeof pageMessageSchema>;

// Host to webview.

export type HostMessage =
  /** One with a serial number follows the intent or ping that had it, whatever became of that. */
  | { readonly type: 'snapshot'; readonly serial?: number; readonly snapshot: Snapshot }
  /** A command that a keybinding ran. The page sends it back in its turn, after any keys pressed before it. */
  | { readonly type: 'command'; readonly intent: Intent };

/** Files go through the page, as only it is sure to be on the player's own computer. */
export type FileMessage =
  | { readonly type: 'download'; readonly name: string; readonly text: string }
  | { readonly type: 'chooseFile' };

/** The user's settings that the page follows. */
export interface PageSettings {
  readonly singleKeyShortcuts: boolean;
}

export interface Snapshot {
  /** Changes whenever a move or an answer would mean something else. */
  readonly snapshotRevision: number;
  readonly screen: Screen;
  /** What has happened since the player last acted. */
  readonly notices: readonly Notice[];
  readonly question: Question | null;
  /** The tabs of Records, while one of them is on show. */
  readonly tabs: readonly Tab[];
  readonly settings: PageSettings;
}

export interface Tab {
  readonly title: string;
  readonly hotkey: string;
  readonly route: Route;
}

export interface Notice {
  readonly id: number;
  /** A `move` only says what the board shows. */
  readonly tone: 'move' | 'news' | 'success' | 'refusal' | 'problem';
  readonly text: string;
}

export interface Question {
  readonly title: string;
  readonly text: string;
  /** Cancelling is always offered as well. */
  readonly choices: readonly string[];
}

export type Screen =
  WaitingScreen | MenuScreen | GameScreen | SetupScreen | HelpScreen | HistoryScreen | ExtraScreen;

/** Shown until the games and records have been read. */
export interface WaitingScreen {
  readonly name: 'waiting';
}

export interface MenuScreen extends GameMenus {
  readonly name: 'menu';
  /** The one shown last comes first. */
  readonly running: readonly { readonly game: GameId; readonly slot: string; readonly label: string }[];
}

export interface SetupScreen<T extends GameTypes = GameTypes> {
  readonly name: 'setup';
  readonly game: GameId;
  /** As chosen last time. */
  readonly options: T['options'];
  readonly guide: T['guide'];
  readonly levels: readonly RatedLevel[];
}

export interface HelpScreen<T extends GameTypes = GameTypes> {
  readonly name: 'help';
  readonly game: GameId;
  readonly guide: T['guide'];
  /** The game that the rules were opened from, if it is of this kind. */
  readonly view: T['view'] | null;
}

export interface HistoryScreen {
  readonly name: 'history';
  readonly only: GameId | null;
  /** From 0, which has the newest games. */
  readonly page: number;
  readonly pages: number;
  readonly total: number;
  readonly rows: readonly HistoryRow[];
  readonly opened: string | null;
  readonly today: string;
}

export interface HistoryRow {
  readonly id: string;
  readonly game: GameId;
  /** Such as "Score 58" or "Won". */
  readonly result: string;
  /** The opponent and the options. */
  readonly details: string;
  readonly isPractice: boolean;
  /** On the player's own clock at the finish. */
  readonly date: string;
  readonly time: string;
}

/** What marks a finished game as opened again from the log. */
export interface Past {
  /** When it was finished. */
  readonly date: string;
}

export interface GameScreen<T extends GameTypes = GameTypes> extends GameExtras {
  readonly name: 'game';
  readonly game: GameId;
  /** Differs for each game that is started. */
  readonly id: string;
  readonly origin: Origin;
  readonly mode: Mode;
  readonly past: Past | null;
  /** The page that the intent `back` leads to. */
  readonly wayBack: Route['name'];
  readonly view: T['view'];
  readonly outcome: Outcome | null;
  /** Why this game is practice, if it is. */
  readonly practice: string | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The seat that must take the keyboard before play goes on. Until then the view is an onlooker's. */
  readonly handOverTo: Seat | null;
  readonly levels: readonly RatedLevel[];
  /** The computer's level, if it plays. */
  readonly level: string | null;
  /** Another level to try, after a run of wins or losses. */
  readonly suggestion: LevelSuggestion | null;
  readonly isComputersTurn: boolean;
  readonly thinking: 'move' | 'advice' | 'review' | null;
  readonly isAnalysing: boolean;
  /** Whether its review is open. */
  readonly isReviewing: boolean;
  /** Rises each time that a hint is asked for, so that the page can follow it again. */
  readonly hintsAsked: number;
  readonly advice: T['advice'] | null;
  readonly review: T['review'] | null;
}

/** A level, with the player's results against it. */
export interface RatedLevel extends Level {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}
