// The parts that every action works with, put together once.
import type { Game } from '../engine/game';
import { findGame } from '../engine/games';
import { PlayerClock } from './calendar';
import type { Report } from './storage/backend';
import { Storage } from './storage/storage';
import type { ActionResult } from './action';
import type { GameSession } from './state/game-session';
import type { GameHooks, HostedGame } from './hooks';
import { Navigation } from './state/navigation';
import type { Platform } from './platform';
import { RunningGames } from './state/running-games';

export interface Services {
  readonly platform: Platform;
  /** The first is the one that is meant when none is named. */
  readonly games: readonly Game[];
  readonly hooks: readonly HostedGame[];
  readonly clock: PlayerClock;
  readonly navigation: Navigation;
  readonly running: RunningGames;
  readonly storage: Storage;
  /** For work that waits on the player, such as a file dialog. Other intents go on, and its result is drawn. */
  inBackground(work: Promise<ActionResult>): void;
}

/** Reads nothing from storage, so that activation stays quick. */
export function createServices(
  platform: Platform,
  hooks: readonly HostedGame[],
  report: Report,
  inBackground: Services['inBackground'],
): Services {
  const games = hooks.map(({ game }) => game);
  const entryTypes = hooks.flatMap((each) => each.entryTypes ?? []);
  const migrations = hooks.flatMap((each) => each.migrations ?? []);
  const storage = new Storage(platform, { games, entryTypes, migrations }, report);
  return {
    platform,
    games,
    hooks,
    clock: new PlayerClock(() => platform.now()),
    navigation: new Navigation(),
    running: new RunningGames(games, storage.savedGames),
    storage,
    inBackground,
  };
}

/** A game's hooks. */
export function hooksOf({ hooks }: Services, game: Game): GameHooks {
  return hooks.find((each) => each.game === game) ?? {};
}

/** The game on screen, if one is. */
export function sessionOnScreen({
  navigation: { route, pastGame },
  running,
  games,
}: Services): GameSession | undefined {
  if (route.name === 'result') return pastGame;
  const game = route.name === 'game' ? findGame(route.game, games) : undefined;
  return game && running.of(game);
}

/** The game that a command means: the one on screen, or else the unfinished one that was shown last. */
export function sessionInPlay(services: Services): GameSession | undefined {
  return sessionOnScreen(services) ?? services.running.lastUnfinished();
}

/** The same, but never a game from History. */
export function runningSession(services: Services): GameSession | undefined {
  const session = sessionInPlay(services);
  return session?.past ? services.running.lastUnfinished() : session;
}

/** Puts a game on screen, unless it is there. */
export function showSession(services: Services, session: GameSession): void {
  if (session !== sessionOnScreen(services) || !session.wasShown)
    services.navigation.go({ name: 'game', game: session.match.game.id });
}
