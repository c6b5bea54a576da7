// Which game a screen or a command is about.
import type { ReadonlyServices, Services } from '../services';
import type { GameSession } from './game-session';
import { modeOf } from './modes';

/** The game on screen, or the one that the page on screen was opened from. */
export function sessionUnder({
  navigation: { gameRoute, pastGame },
  running,
}: ReadonlyServices): GameSession | undefined {
  return gameRoute?.name === 'game' ? running.of(gameRoute.slot ?? gameRoute.game) : gameRoute && pastGame;
}

/** The game on screen or in review, if one is. */
export function sessionOnScreen(services: ReadonlyServices): GameSession | undefined {
  return ['game', 'result', 'review'].includes(services.navigation.route.name)
    ? sessionUnder(services)
    : undefined;
}

/** The game that a command means: the one on screen, or else the unfinished one that was shown last. */
export function sessionInPlay(services: ReadonlyServices): GameSession | undefined {
  return sessionOnScreen(services) ?? services.running.unfinished().at(0);
}

/** The same, but never a game from History. */
export function runningSession(services: ReadonlyServices): GameSession | undefined {
  const session = sessionInPlay(services);
  return session?.past ? services.running.unfinished().at(0) : session;
}

/** Puts a running game on screen. Back then leads to the menu or its list, and not to the page that started it. */
export function showSession({ navigation }: Services, { match, route }: GameSession): void {
  navigation.go({ name: 'menu' });
  navigation.go({ name: modeOf(match.record).listedOn ?? 'menu' });
  navigation.go(route);
}
