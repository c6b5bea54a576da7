// Puts the host's parts together.
import type { Match } from '../engine/match';
import { PlayerClock } from './calendar';
import type { Platform } from './platform';
import { hooksOf, type HostedGame, type Services } from './services';
import { modeOf } from './state/modes';
import { Navigation } from './state/navigation';
import { RunningGames } from './state/running-games';
import type { Report } from './storage/backend';
import { Storage } from './storage/storage';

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
