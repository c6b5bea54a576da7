// How far each game has been played, and whether it is practice. Kept outside the save, so loading cannot clear it.
import * as v from 'valibot';
import { idSchema } from '../../../engine/record';
import type { Report } from '../backend';
import type { EntryType } from '../log/entries';
import { countSchema } from '../json';
import type { Log } from '../log/log';
import { plainFormat, StoredValue } from './stored-value';
import type { KeyValueStore } from './write-queue';

const REASONS = [
  'undo',
  'hint',
  'replay',
  'code',
  'position',
  'daily',
  'archive',
  'rewound',
  'level',
  'unknown',
] as const;

/** A reason that only a newer version knows still makes the game practice. */
export const practiceReasonSchema = v.fallback(v.picklist(REASONS), 'unknown');
export type PracticeReason = (typeof REASONS)[number];

const markSchema = v.object({
  /** The most moves that the game has had. */
  furthest: countSchema,
  practice: v.nullable(practiceReasonSchema),
});
const recentSchema = v.object({
  version: v.literal(1),
  /** A damaged mark is dropped alone, which makes only its own game practice. */
  marks: v.pipe(
    v.array(v.fallback(v.nullable(v.object({ id: idSchema, ...markSchema.entries })), null)),
    v.transform((marks) => marks.filter((mark) => mark !== null)),
  ),
});

export type PracticeStatus = v.InferOutput<typeof markSchema>;

/** A mark that every window must see, or that is too old for the folder's list. */
export const MARK: EntryType<PracticeStatus> = {
  kind: 'mark',
  schema: markSchema,
  // Its `at` is when the game first became practice.
  merge: (earlier, later) => ({
    ...(earlier.practice ? earlier : later),
    furthest: Math.max(earlier.furthest, later.furthest),
  }),
  isPermanent: true,
};

const MOST_RECENT = 20;

/** A mark changes with every move, so recent ones are kept with the running games and not in the log. */
export class PracticeLog {
  readonly recent: StoredValue<v.InferOutput<typeof recentSchema>>;
  /** This window's last mark of each kind of game, which another window's write cannot wipe. */
  private readonly own = new Map<string, PracticeStatus & { readonly id: string }>();

  constructor(
    store: KeyValueStore,
    private readonly log: Log,
    private readonly hasResult: (id: string) => boolean,
    report: Report,
  ) {
    const format = plainFormat('marks', 'The list of practice games', recentSchema);
    this.recent = new StoredValue(store, format, report);
  }

  /** All that is known of a game: the furthest that any window has played it, and its first reason for practice. */
  find(id: string): PracticeStatus | undefined {
    const marks = [this.log.get(MARK, id), ...this.own.values(), ...(this.recent.read()?.marks ?? [])];
    const known = marks.flatMap((mark) => (mark?.id === id ? mark : []));
    if (known.length === 0) return undefined;
    return {
      furthest: Math.max(...known.map(({ furthest }) => furthest)),
      practice: known.find(({ practice }) => practice)?.practice ?? null,
    };
  }

  /** Notes the mark of a running game. */
  put(game: string, id: string, mark: PracticeStatus): void {
    this.own.set(game, { id, ...mark });
    const marks = [...(this.recent.read()?.marks ?? []).filter((other) => other.id !== id), { id, ...mark }];
    for (const { id: oldId, ...old } of marks.slice(0, -MOST_RECENT))
      if (!this.hasResult(oldId)) this.log.add(MARK, oldId, old);
    this.recent.writeQuietly({ version: 1, marks: marks.slice(-MOST_RECENT) });
  }

  /** Puts a game's mark in the log, for a saved game, which may be loaded after any number of others. */
  keep(id: string): void {
    const mark = this.find(id);
    if (mark && !this.log.get(MARK, id)) this.log.add(MARK, id, mark);
  }

  /** Makes a game practice in every window and folder. */
  share(id: string, practice: PracticeReason): void {
    if (!this.log.get(MARK, id)?.practice && !this.hasResult(id))
      this.log.add(MARK, id, { furthest: this.find(id)?.furthest ?? 0, practice });
  }
}
