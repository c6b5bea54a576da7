// The end of a game: its result goes into the log, from which all records derive.
import type { Match } from '../../engine/match';
import { hooksOf, type Services } from '../services';
import { practiceNow } from '../state/practice';
import { addResult, RESULT } from '../storage/log/results';

/** Logs a game that is over, unless it has a result already. */
export function finish(services: Services, match: Match, finished = services.clock.now()): void {
  const { log } = services.storage;
  if (log.get(RESULT, match.record.id)) return;
  addResult(log, match, finished, practiceNow(log, match));
  hooksOf(services, match.game).onFinish?.(services, match);
}
