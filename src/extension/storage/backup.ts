// The backup: a compressed copy, in `globalState`, of all that would otherwise go when VS Code deletes the files.
import * as v from 'valibot';
import { t } from '../../engine/words';
import { remember, type Backend, type Report } from './backend';
import { countSchema, formatJson, formatVersionOf, parseJson } from './json';
import type { Entry } from './log/entries';
import type { Log } from './log/log';
import { heldSchema, type ValueStore } from './values/value-store';

const KEY = 'backup';
const VERSION = 1;
/** About seven years of daily play. VS Code sends the whole of `globalState` to every window at each change. */
const LONGEST_PACKED = 1_000_000;
/** Lines seldom compress better than this, so more of them are not worth trying. */
const BEST_RATIO = 8;

const backupSchema = v.object({
  version: v.literal(VERSION),
  generation: countSchema,
  isFull: v.boolean(),
  /** A line with the values, by folder and key, and then the log's lines. */
  packed: v.string(),
});
const valuesSchema = v.fallback(v.record(v.string(), v.record(v.string(), heldSchema)), {});

export class Backup {
  /** The last that was merged or written, which has nothing new. */
  private known: string | undefined;
  /** Its values. Those of a folder that this window does not have are passed on as they are. */
  private values: v.InferOutput<typeof valuesSchema> = {};
  private writtenFrom: string | undefined;

  constructor(
    private readonly backend: Backend,
    private readonly log: Log,
    private readonly stores: readonly ValueStore[],
    private readonly report: Report,
  ) {}

  /** Adds whatever the backup has and the files lack. One that is damaged has nothing to add. */
  async restore(): Promise<void> {
    const stored = this.backend.globalState.get(KEY);
    if (!v.is(backupSchema, stored) || stored.packed === this.known) return;
    const [values, ...lines] = (await this.backend.unpack(stored.packed).catch(() => '')).split('\n');
    // The files are written first, so once they are read again they are at least as new.
    await Promise.all([this.log, ...this.stores].map((each) => each.read()));
    this.log.restore(lines, stored.generation);
    this.values = v.parse(valuesSchema, parseJson(values));
    for (const store of this.stores)
      for (const [key, held] of Object.entries(this.values[store.folder] ?? {})) store.restore(key, held);
    this.known = stored.packed;
  }

  /** Replaces the backup, if there is anything new. Call it once the files are written. */
  async write(): Promise<void> {
    const { globalState } = this.backend;
    await this.restore();
    for (const { folder, held } of this.stores)
      this.values[folder] = Object.fromEntries([...held].sort(([one], [other]) => (one < other ? -1 : 1)));
    const [values, { generation, entriesRevision }] = [formatJson(this.values), this.log];
    const source = `${entriesRevision} ${values}`;
    const stored = globalState.get(KEY);
    const old = v.is(backupSchema, stored) ? stored : undefined;
    if (formatVersionOf(stored) > VERSION || (old && source === this.writtenFrom)) return;

    const { packed, isFull } = await this.pack(values);
    if (packed !== old?.packed || generation !== old.generation)
      remember(globalState, KEY, { version: VERSION, generation, isFull, packed });
    if (isFull && !old?.isFull)
      this.report(
        t`Your records have outgrown the copy that survives an uninstall. It keeps your own games first, and then the newest. Export Records keeps them all.`,
      );
    [this.known, this.writtenFrom] = [packed, source];
  }

  /** As many lines as fit: the player's own first, and of those the permanent and then the newest. */
  private async pack(values: string): Promise<{ packed: string; isFull: boolean }> {
    const rankOf = (entry: Entry): number => {
      const type = this.log.typeOf(entry);
      return type?.isShared ? 2 : Number(!type?.isPermanent);
    };
    const lines = [...this.log.lines]
      .map(([line, entry]) => ({ line, entry, rank: rankOf(entry) }))
      .sort(
        (one, other) =>
          one.rank - other.rank || other.entry.at - one.entry.at || (one.line < other.line ? -1 : 1),
      );
    for (let room = LONGEST_PACKED * BEST_RATIO; ;) {
      let size = 0;
      const kept = lines.flatMap(({ line }) => ((size += line.length) <= room ? line : []));
      const packed = await this.backend.pack([values, ...kept].join('\n'));
      if (packed.length <= LONGEST_PACKED || kept.length === 0) return { packed, isFull: size > room };
      room = (0.95 * Math.min(size, room) * LONGEST_PACKED) / packed.length;
    }
  }
}
