// The games kept for this folder: for each kind, the running one and the saved one.
import * as v from 'valibot';
import type { Game } from '../../engine/game';
import { openRecord, type Match } from '../../engine/match';
import { idSchema, RECORD_VERSION } from '../../engine/record';
import { refuse, type Result } from '../../engine/result';
import { Document } from './document';
import { Slot, type Report } from './slot';
import type { Store } from './store';

const bookmarkSchema = v.object({
  version: v.literal(1),
  /** The kinds of game, the one shown last first. */
  shown: v.array(idSchema),
  /** Whether the tab was showing that game, rather than a menu. */
  isAtTable: v.boolean(),
});

export type Bookmark = v.InferOutput<typeof bookmarkSchema>;

export class Shelf {
  /** Where a restored tab picks up. */
  readonly bookmark: Document<Bookmark>;
  private readonly slots = new Map<string, Slot<Match>>();

  constructor(
    private readonly store: Store,
    private readonly report: Report,
  ) {
    const empty: Bookmark = { version: 1, shown: [], isAtTable: false };
    this.bookmark = new Document(
      store,
      { key: 'bookmark', label: 'The note of the last screen', schema: bookmarkSchema, empty },
      report,
    );
  }

  running(game: Game): Slot<Match> {
    return this.slot('running', game);
  }

  saved(game: Game): Slot<Match> {
    return this.slot('saved', game);
  }

  private slot(kind: 'running' | 'saved', game: Game): Slot<Match> {
    const key = `${kind}.${game.id}`;
    const parse = (data: unknown): Result<Match> => {
      const match = openRecord(data);
      return match.ok && match.value.game !== game
        ? refuse('wrong-game', `It holds a ${match.value.game.title} game.`)
        : match;
    };
    const label = `The ${kind} ${game.title} game`;
    const slot =
      this.slots.get(key) ??
      new Slot<Match>(
        this.store,
        { key, label, version: RECORD_VERSION, parse, make: ({ record }) => record },
        this.report,
      );
    this.slots.set(key, slot);
    return slot;
  }
}
