// What the rest of the editor shows of the game: the status bar's words, and which commands can act.
import type { Summary } from '../../engine/game';
import { canUndo, isOver } from '../../engine/match';
import { runningSession, type Services } from '../services';
import { whyNoHint } from '../handlers/turns';

export interface Reminder {
  readonly text: string;
  readonly tooltip: string;
}

export interface Status {
  readonly reminder: Reminder | undefined;
  readonly game: (Summary & { readonly title: string }) | undefined;
  /** Each becomes the context key `simpCity.<name>`. */
  readonly can: Readonly<Record<'isRunning' | 'canUndo' | 'canRedo' | 'canHint', boolean>>;
}

/** A finished game is shown only for as long as its end screen is. */
export function statusOf(services: Services): Status {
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
      canHint: session !== undefined && !whyNoHint(session),
    },
  };
}
