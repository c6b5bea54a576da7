// The handler of each intent that all games share, and the way to those of a game's own.
import type { Game } from '../../engine/game';
import { findGame } from '../../engine/games';
import { isComputersTurn } from '../../engine/match';
import { refuse } from '../../engine/result';
import { quoted, t } from '../../engine/words';
import type { Intent, SharedIntent } from '../protocol';
import type { Handlers, Services } from '../services';
import { runningSession, sessionInPlay, sessionOnScreen, showSession } from '../state/sessions';
import type { Action, ActionResult, Change } from '../action';
import type { GameSession } from '../state/game-session';
import { openPastGame } from './history';
import { clearRecords, exportRecords, importRecords } from './records';
import { exit, load, save } from './save';
import { rematch, retry, start } from './start';
import { analyse, hint, playMove, redoMove, review, setLevel, takeSeat, undoMove } from './turns';

type Handled = ReturnType<Change>;

const NO_GAME = refuse('no-game', t`No game is running. Start one from the main menu.`);
const IN_HISTORY = refuse('in-history', t`A game that has been opened again cannot be changed.`);

const HANDLERS: Handlers<SharedIntent> = {
  go(services, { to }) {
    const session = to.name === 'game' && services.running.of(to.slot ?? to.game);
    if (session) return showSession(services, session);
    return 'game' in to
      ? withGame(services, to.game, () => services.navigation.go(to))
      : services.navigation.go(to);
  },
  showTab: ({ navigation }, { to }) => navigation.replace(to),
  back: ({ navigation }) => navigation.back(),
  help(services) {
    const { navigation, games } = services;
    const named = 'game' in navigation.route ? navigation.route.game : undefined;
    navigation.go({ name: 'help', game: named ?? (sessionOnScreen(services)?.match.game ?? games[0]).id });
  },
  close: ({ platform }) => platform.closePanel(),
  // An answer that chooses something has become that choice's action by now, so this one cancels.
  answer: () => {},

  start: (services, action) => withGame(services, action.game, (game) => start(services, game, action)),
  load,
  save(services, action) {
    const session = sessionInPlay(services);
    return session ? save(services, session, action) : NO_GAME;
  },
  resume(services) {
    const session = runningSession(services);
    return session ? showSession(services, session) : NO_GAME;
  },
  openResult: openPastGame,
  rematch: inGame(rematch),
  retry: inGame(retry),
  exit: inGame(exit),

  move: inGame((services, session, { text }) => session.whyNoMove ?? playMove(services, session, text)),
  undo: inRunningGame(undoMove),
  redo: inRunningGame(redoMove),
  takeSeat: inGame(takeSeat),
  setLevel: inRunningGame(setLevel),
  hint: inGame(hint),
  analyse: inRunningGame(analyse),
  review: inGame(review),
  stopThinking: inGame((_, { job }) => {
    if (job.status !== 'done') job.status = 'stopped';
  }),
  resumeThinking: inGame((_, session) => void (isComputersTurn(session.match) && session.requestJob())),

  clearRecords,
  exportRecords,
  importRecords,
};

/** A game's own intents depend on the player's date, which only the page knows. */
export const needsDate = ({ type }: Action): boolean => !(type in HANDLERS);

/** Carries out an action. */
export function handle(services: Services, action: Action): Handled {
  const tables: Partial<Handlers<Intent>>[] = [
    HANDLERS,
    ...services.hooks.map((each) => each.handlers ?? {}),
  ];
  // The table's type ties each handler to its own intent, which a look-up by a union cannot show.
  const handler = tables.find((table) => action.type in table)?.[action.type] as
    ((services: Services, action: Action) => Handled) | undefined;
  if (!handler) throw new Error(`No game handles the intent “${action.type}”.`);
  return handler(services, action);
}

/** Makes a handler that acts on the game in play, and brings it on screen. */
function inGame<A extends Action>(
  act: (services: Services, session: GameSession, action: A) => Handled,
): (services: Services, action: A) => Handled {
  return (services, action) => {
    const session = sessionInPlay(services);
    if (!session) return NO_GAME;
    if (session !== sessionOnScreen(services)) showSession(services, session);
    return act(services, session, action);
  };
}

/** The same, for a handler that could change a game that is over. */
function inRunningGame<A extends Action>(
  act: (services: Services, session: GameSession, action: A) => Handled,
): (services: Services, action: A) => Handled {
  return inGame((services, session, action) => (session.past ? IN_HISTORY : act(services, session, action)));
}

function withGame({ games }: Services, id: string, use: (game: Game) => ActionResult): ActionResult {
  const game = findGame(id, games);
  return game ? use(game) : refuse('unknown-game', t`There is no game called ${quoted(id)}.`);
}
