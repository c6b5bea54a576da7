// The parts that every action works with, put together once.
import type { Game } from '../engine/game';
import type { Match } from '../engine/match';
import { PlayerClock } from './calendar';
import type { Report } from './storage/backend';
import { Storage } from './storage/storage';
import type { Change } from './action';
import type { GameSession } from './state/game-session';
import type { GameHooks, HostedGame } from './hooks';
import { modeOf } from './state/modes';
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
  /** Gives a change its turn in the queue, for work that ends later, such as a file dialog. */
  enqueue(change: Change): void;
}

/** Reads nothing from storage, so that activation stays quick. */
export function createServices(
  platform: Platform,
  hooks: readonly HostedGame[],
  report: Report,
  enqueue: Services['enqueue'],
): Services {
  const games = hooks.map(({ game }) => game);
  const entryTypes = hooks.flatMap((each) => each.entryTypes ?? []);
  const storage = new Storage(platform, games, entryTypes, report);
  const clock = new PlayerClock(
    () => platform.now(),
    () => storage.preferences.read().utcOffset,
  );
  const slotOf = (match: Match): string =>
    (modeOf(match.record).keptBy === 'player' && hooksOf({ hooks }, match.game).slotOf?.(match)) ||
    match.game.id;
  return {
    platform,
    games,
    hooks,
    clock,
    navigation: new Navigation(),
    running: new RunningGames(storage, clock, slotOf),
    storage,
    enqueue,
  };
}

/** A game's hooks. */
export function hooksOf({ hooks }: Pick<Services, 'hooks'>, game: Game): GameHooks {
  return hooks.find((each) => each.game === game) ?? {};
}

/** The game on screen, or the one that the page on screen was opened from. */
export function sessionUnder({
  navigation: { gameRoute, pastGame },
  running,
}: Services): GameSession | undefined {
  return gameRoute?.name === 'game' ? running.of(gameRoute.slot ?? gameRoute.game) : gameRoute && pastGame;
}

/** The game on screen or in review, if one is. */
export function sessionOnScreen(services: Services): GameSession | undefined {
  return ['game', 'result', 'review'].includes(services.navigation.route.name)
    ? sessionUnder(services)
    : undefined;
}

/** The game that a command means: the one on screen, or else the unfinished one that was shown last. */
export function sessionInPlay(services: Services): GameSession | undefined {
  return sessionOnScreen(services) ?? services.running.unfinished().at(0);
}

/** The same, but never a game from History. */
export function runningSession(services: Services): GameSession | undefined {
  const session = sessionInPlay(services);
  return session?.past ? services.running.unfinished().at(0) : session;
}

/** Puts a running game on screen. Back then leads to the menu or its list, and not to the page that started it. */
export function showSession({ navigation }: Services, { match, route }: GameSession): void {
  navigation.go({ name: 'menu' });
  navigation.go({ name: modeOf(match.record).listedOn ?? 'menu' });
  navigation.go(route);
}
