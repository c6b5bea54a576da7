// The stored games: the folder's running and saved game of each kind, and those that belong to the player.
import * as v from 'valibot';
import type { Game } from '../../../engine/game';
import { findGame } from '../../../engine/games';
import { openRecord, type Match } from '../../../engine/match';
import { idSchema } from '../../../engine/record';
import { refuse, type Result } from '../../../engine/result';
import { t } from '../../../engine/words';
import type { Report } from '../backend';
import { plainFormat, StoredValue } from './stored-value';
import type { ValueStore } from './value-store';

/** The version of a stored game. Those before it are the same but for having fewer origins and no twist. */
export const GAME_VERSION = 3;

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

  /** Where a running game can be: the player's slots, the latest daily first, and then the folder's. */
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

  /** Gives a file to each game that only the folder's memento has, so that other windows see it. */
  restoreCopies(): void {
    for (const key of this.folder.keys().filter((each) => /^(running|saved)\./.test(each)))
      this.folder.restore(key, { value: this.folder.get(key), fileRevision: 1 });
  }

  private gameOf(slot: string): Game | undefined {
    return findGame(slot.split('.')[0], this.games);
  }

  private value(kind: 'running' | 'saved', slot: string): StoredValue<Match> {
    const key = `${kind}.${slot}`;
    const known = this.values.get(key);
    if (known) return known;
    const game = this.gameOf(slot) as Game;
    const store = slot === game.id ? this.folder : this.dailies;
    const parse = (data: unknown): Result<Match> => {
      const match = openRecord(data, this.games);
      return match.ok && match.value.game !== game
        ? refuse('wrong-game', t`It holds a game of ${match.value.game.title}.`)
        : match;
    };
    const label = kind === 'saved' ? t`The saved ${game.title} game` : t`The running ${game.title} game`;
    const toData = ({ record }: Match): object => ({ version: GAME_VERSION, ...record });
    const value = new StoredValue(store, { key, label, version: GAME_VERSION, parse, toData }, this.report);
    this.values.set(key, value);
    return value;
  }
}
