// The log: entries that are only ever added, by any window. Results are kept here, and all records derive from it.
import * as v from 'valibot';
import { ok, type Result } from '../../../engine/result';
import { validate } from '../../../engine/validate';
import type { Backend } from '../backend';
import { QUARANTINED, CLEARING, entrySchema, type Entry, type EntryType } from './entries';
import { hashOf, parseJson } from '../json';
import { LogFiles } from './log-files';

/** A time further ahead than this came from a wrong clock, and says nothing of its entry's order. */
const MOST_AHEAD_MS = 2 * 86_400_000;

export class Log {
  /** Changes whenever what the log holds does. */
  revision = 0;
  /** Whether every file has been read once. */
  isLoaded = false;
  /** The time of the last clearing. */
  clearedAt = 0;
  readonly files: LogFiles;

  private readonly unwritten = new Set<string>();
  private readonly types: ReadonlyMap<string, EntryType>;
  /** Every line in force, with its entry. */
  private readonly lines = new Map<string, Entry>();
  private readonly damaged = new Set<string>();
  /** Lines that have been cleared, and are to be removed from the files. */
  private readonly discarded = new Set<string>();
  /** By kind and ID, with entries of one ID merged. */
  private readonly index = new Map<string, Map<string, Entry>>();
  private readonly derivations = new Map<unknown, unknown>();
  private latest = 0;
  /** The times of entries that a clearing hid, although they are later than it. */
  private readonly clearedAhead = new Set<number>();
  /** What was added before the log was loaded, and so before any clearing was known. */
  private readonly addedEarly: Entry[] = [];

  constructor(
    private readonly backend: Backend,
    types: readonly EntryType[],
  ) {
    this.types = new Map([CLEARING, QUARANTINED, ...types].map((type) => [type.kind, type]));
    this.files = new LogFiles(backend);
  }

  get hasUnwritten(): boolean {
    return this.unwritten.size > 0;
  }

  /** Whether some of what is in the files could not be read. */
  get isIncomplete(): boolean {
    return this.damaged.size + this.files.damaged.size + this.files.unreadable.size > 0;
  }

  /** Whether something that happened at this time is sure to have come after the last clearing. */
  isSinceClearing(at: number): boolean {
    return this.clearedAt < at && at <= this.horizon;
  }

  /** Sorts entries oldest first. One from a wrong clock counts as the oldest, so that it hides no later one. */
  inOrder(): (a: Entry, b: Entry) => number {
    const { horizon } = this;
    // A tie is broken by content, so that every window agrees.
    return (a, b) =>
      Number(b.at > horizon) - Number(a.at > horizon) ||
      a.at - b.at ||
      (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);
  }

  get<Data extends object>({ kind }: EntryType<Data>, id: string): Entry<Data> | undefined {
    return this.index.get(kind)?.get(id) as Entry<Data> | undefined;
  }

  /** Every entry of a kind, oldest first. Call it through `derive`, as the log may be long. */
  all<Data extends object>({ kind }: EntryType<Data>): Entry<Data>[] {
    return ([...(this.index.get(kind)?.values() ?? [])] as Entry<Data>[]).sort(this.inOrder());
  }

  /** The function's result, which is worked out again only after the log has changed. */
  derive<T>(from: (log: Log) => T): T {
    if (!this.derivations.has(from)) this.derivations.set(from, from(this));
    return this.derivations.get(from) as T;
  }

  /** Adds an entry, which counts at once and is written by the next `write`. */
  add<Data extends object>({ kind }: EntryType<Data>, id: string, data: NoInfer<Data>): void {
    const entry = { kind, id, at: this.nextTime(), ...data };
    if (!this.isLoaded) this.addedEarly.push(entry);
    if (!this.import(entry)) throw new Error(`The log cannot read back an entry of the kind “${kind}”.`);
  }

  /** Adds a line as it is. Tells whether it was new. */
  addLine(line: string): boolean {
    const isNew = this.receive(line);
    if (isNew) this.unwritten.add(line);
    return isNew;
  }

  /** Adds an entry, even if it is older than the last clearing. Tells whether it was new. */
  import(entry: Entry): boolean {
    const isCleared = this.isCleared(entry) || (!this.types.has(entry.kind) && entry.at < this.clearedAt);
    return this.addLine(JSON.stringify(isCleared ? { ...entry, restored: this.clearedAt } : entry));
  }

  /** The lines that another machine would need. A clearing applies only where it was done. */
  export(): string[] {
    return [...this.lines].flatMap(([line, { kind }]) => (kind === CLEARING.kind ? [] : line));
  }

  /** Clears every entry that is not permanent, and all that was set aside. */
  clear(): void {
    for (const line of this.damaged) this.discarded.add(line);
    this.damaged.clear();
    void this.files.deleteDamaged();
    const at = Math.max(this.nextTime(), this.clearedAt + 1);
    const ahead = [...new Set([...this.lines.values()].map((entry) => entry.at))].filter(
      (time) => time >= at,
    );
    this.import({ kind: CLEARING.kind, id: 'all', at, ...(ahead.length > 0 && { ahead }) });
  }

  /** Checks an entry against its kind, if this version knows that kind. */
  parse(data: unknown): Result<Entry> {
    const head = validate(entrySchema, data);
    if (!head.ok) return head;
    const body = validate(this.types.get(head.value.kind)?.schema ?? v.object({}), data);
    return body.ok ? ok({ ...body.value, ...head.value }) : body;
  }

  /** Takes in what other windows have written. Tells of the damaged lines and files that are new to the player. */
  async read(): Promise<{ lines: number; files: string[] }> {
    await this.files.read((lines) => lines.forEach((line) => this.receive(line)));
    if (!this.isLoaded) this.changed();
    this.isLoaded = true;
    for (const entry of this.addedEarly.splice(0)) this.import(entry);
    // A damaged line stays in its file, in case a newer version can read it.
    const quarantine = (text: string): boolean =>
      !this.get(QUARANTINED, hashOf(text)) &&
      this.import({ kind: QUARANTINED.kind, id: hashOf(text), at: 0, text } as Entry);
    return {
      lines: [...this.damaged].filter(quarantine).length,
      files: [...this.files.damaged].filter(quarantine),
    };
  }

  /** Writes what is unwritten, which after a failure stays so. */
  async write(): Promise<void> {
    const batch = [...this.unwritten];
    if (batch.length === 0) return;
    await this.files.append(batch);
    for (const line of batch) this.unwritten.delete(line);
    // Cleared lines go only once the clearing is written, or a crash could leave half of them. A failure loses nothing.
    if (!this.hasUnwritten) await this.files.compact(this.discarded).catch(() => {});
  }

  private get horizon(): number {
    return this.backend.now().getTime() + MOST_AHEAD_MS;
  }

  private nextTime(): number {
    if (this.latest > this.horizon) this.latest = 0;
    return Math.max(this.backend.now().getTime(), this.latest + 1);
  }

  private receive(line: string): boolean {
    if (this.lines.has(line) || this.damaged.has(line) || this.discarded.has(line)) return false;
    const entry = this.parse(parseJson(line));
    if (!entry.ok) this.damaged.add(line);
    else if (this.isCleared(entry.value)) this.discarded.add(line);
    else this.accept(line, entry.value);
    return this.lines.has(line);
  }

  private accept(line: string, entry: Entry): void {
    this.lines.set(line, entry);
    if (entry.at > this.latest && entry.at <= this.horizon) this.latest = entry.at;
    if (entry.kind === CLEARING.kind) this.applyClearing(entry);
    else this.addToIndex(entry);
    this.changed();
  }

  private applyClearing({ at, ahead = [] }: Entry<{ ahead?: number[] }>): void {
    this.clearedAt = Math.max(this.clearedAt, at);
    for (const time of ahead) this.clearedAhead.add(time);
    this.index.clear();
    for (const [line, entry] of this.lines) {
      if (this.isCleared(entry)) {
        this.lines.delete(line);
        this.discarded.add(line);
      } else this.addToIndex(entry);
    }
  }

  private addToIndex(entry: Entry): void {
    const type = this.types.get(entry.kind);
    if (!type) return;
    const kind = type.extends ?? type.kind;
    const byId = this.index.get(kind) ?? new Map<string, Entry>();
    const other = byId.get(entry.id);
    const [earlier, later] = other ? [other, entry].sort(this.inOrder()) : [];
    this.index.set(kind, byId.set(entry.id, earlier && later ? type.merge(earlier, later) : entry));
  }

  /** A kind that this version does not know is left for the version that does. */
  private isCleared({ kind, at, restored = 0 }: Entry): boolean {
    const type = this.types.get(kind);
    const isBefore = at < this.clearedAt || this.clearedAhead.has(at);
    return type !== undefined && !type.isPermanent && isBefore && restored < this.clearedAt;
  }

  private changed(): void {
    this.revision++;
    this.derivations.clear();
  }
}
