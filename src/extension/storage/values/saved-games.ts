// The games kept for this folder: for each kind, the running one and the saved one.
import * as v from 'valibot';
import type { Game } from '../../../engine/game';
import { openRecord, type Match } from '../../../engine/match';
import { idSchema, RECORD_VERSION } from '../../../engine/record';
import { refuse, type Result } from '../../../engine/result';
import type { Report } from '../backend';
import { plainFormat, StoredValue } from './stored-value';
import type { KeyValueStore } from './write-queue';

const bookmarkSchema = v.object({
  version: v.literal(1),
  /** The kinds of game, the one shown last first. */
  shown: v.array(idSchema),
  /** Whether the tab was showing that game, rather than a menu. */
  isAtTable: v.boolean(),
});

export type Bookmark = v.InferOutput<typeof bookmarkSchema>;

export class SavedGames {
  /** Where a restored tab picks up. */
  readonly bookmark: StoredValue<Bookmark>;
  private readonly slots = new Map<string, StoredValue<Match>>();

  constructor(
    private readonly store: KeyValueStore,
    private readonly games: readonly Game[],
    private readonly report: Report,
  ) {
    const format = plainFormat('bookmark', 'The note of the last screen', bookmarkSchema);
    this.bookmark = new StoredValue(store, format, report);
  }

  running(game: Game): StoredValue<Match> {
    return this.slot('running', game);
  }

  saved(game: Game): StoredValue<Match> {
    return this.slot('saved', game);
  }

  private slot(kind: 'running' | 'saved', game: Game): StoredValue<Match> {
    const key = `${kind}.${game.id}`;
    const parse = (data: unknown): Result<Match> => {
      const match = openRecord(data, this.games);
      return match.ok && match.value.game !== game
        ? refuse('wrong-game', `It holds a ${match.value.game.title} game.`)
        : match;
    };
    const label = `The ${kind} ${game.title} game`;
    const format = { key, label, version: RECORD_VERSION, parse, toData: ({ record }: Match) => record };
    const slot = this.slots.get(key) ?? new StoredValue(this.store, format, this.report);
    this.slots.set(key, slot);
    return slot;
  }
}
