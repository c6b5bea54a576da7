// What the rest of the editor shows of the game: the status bar's words, and which commands can act.
import { canUndo, isOver } from '../../engine/match';
import type { Status } from '../platform';
import type { ReadonlyServices } from '../services';
import { runningSession } from '../state/sessions';

/** A finished game is shown only for as long as its end screen is. */
export function statusOf(services: ReadonlyServices): Status {
  const session = runningSession(services);
  const match = session?.match;
  const reminding = services.platform.wantsReminders() ? services.hooks : [];
  return {
    reminder: reminding.flatMap((each) => each.reminder?.(services) ?? []).at(0),
    game: match && { title: match.game.title, ...match.game.summary(match.state) },
    can: {
      isRunning: match !== undefined && !isOver(match),
      canUndo: match !== undefined && canUndo(match),
      canRedo: match !== undefined && match.record.undone.length > 0,
      canHint: session !== undefined && !session.whyNoHint,
    },
  };
}
