// The stored games: the folder's running and saved game of each kind, and the player's dailies.
import * as v from 'valibot';
import type { Game } from '../../../engine/game';
import { findGame } from '../../../engine/games';
import { openRecord, type Match } from '../../../engine/match';
import { idSchema, RECORD_VERSION } from '../../../engine/record';
import { refuse, type Result } from '../../../engine/result';
import { t } from '../../../engine/words';
import type { Report } from '../backend';
import { plainFormat, StoredValue } from './stored-value';
import type { ValueStore } from './value-store';

const bookmarkSchema = v.object({
  version: v.literal(1),
  /** The slots of running games, the one shown last first. */
  shown: v.array(idSchema),
  /** Whether the tab was showing that game, rather than a menu. */
  isAtTable: v.boolean(),
});

export type Bookmark = v.InferOutput<typeof bookmarkSchema>;

export class SavedGames {
  /** Where a restored tab picks up. */
  readonly bookmark: StoredValue<Bookmark>;
  private readonly values = new Map<string, StoredValue<Match>>();

  constructor(
    private readonly folder: ValueStore,
    private readonly dailies: ValueStore,
    private readonly games: readonly Game[],
    private readonly report: Report,
  ) {
    const format = plainFormat('bookmark', t`The note of the last screen`, bookmarkSchema);
    this.bookmark = new StoredValue(folder, format, report);
  }

  /** Where a running game can be: the dailies' slots, newest first, and then the folder's. */
  slots(): string[] {
    const dailies = this.dailies.keys().flatMap((key) => /^running\.(.+?)(\.v\d+)?$/.exec(key)?.[1] ?? []);
    const known = [...new Set(dailies)].filter((slot) => this.gameOf(slot));
    return [...known.sort().reverse(), ...this.games.map(({ id }) => id)];
  }

  running(slot: string): StoredValue<Match> {
    return this.value('running', slot);
  }

  saved(game: Game): StoredValue<Match> {
    return this.value('saved', game.id);
  }

  private gameOf(slot: string): Game | undefined {
    return findGame(slot.split('.')[0], this.games);
  }

  private value(kind: 'running' | 'saved', slot: string): StoredValue<Match> {
    const key = `${kind}.${slot}`;
    const game = this.gameOf(slot) as Game;
    const store = slot === game.id ? this.folder : this.dailies;
    const parse = (data: unknown): Result<Match> => {
      const match = openRecord(data, this.games);
      return match.ok && match.value.game !== game
        ? refuse('wrong-game', t`It holds a ${match.value.game.title} game.`)
        : match;
    };
    const label = kind === 'saved' ? t`The saved ${game.title} game` : t`The running ${game.title} game`;
    const format = { key, label, version: RECORD_VERSION, parse, toData: ({ record }: Match) => record };
    const value = this.values.get(key) ?? new StoredValue(store, format, this.report);
    this.values.set(key, value);
    return value;
  }
}
