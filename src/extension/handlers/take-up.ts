// The first step of every change: brings the running games level with what is stored.
import { sessionOnScreen, type Services } from '../services';
import { finish } from './finish';

/** Takes up other windows' changes, and logs any result that a crash kept out of the log. */
export function takeUpStored(services: Services): void {
  const { running, navigation, storage, clock, hooks } = services;
  const shown = sessionOnScreen(services);
  running.takeUpStored();
  const current = sessionOnScreen(services);
  if (shown && shown !== current) navigation.showTakenUp(!current);
  if (!storage.log.isLoaded) return;
  for (const { match, at } of running.finishedElsewhere.splice(0))
    if (storage.log.isSinceClearing(at)) finish(services, match, { ...clock.now(), time: at });
  for (const each of hooks) each.onRecordsRead?.(services);
}
