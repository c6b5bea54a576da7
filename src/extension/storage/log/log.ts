// The log: entries that are only ever added, by any window. Results are kept here, and all records derive from it.
import * as v from 'valibot';
import { ok, type Result } from '../../../engine/result';
import { validate } from '../../../engine/validate';
import { oneAtATime, type Backend } from '../backend';
import { parseJson } from '../json';
import { Derivations } from './derivations';
import { byTime, entrySchema, QUARANTINED, type Entry, type EntryType } from './entries';
import { LogFiles } from './log-files';

/** A time further ahead than this came from a wrong clock. */
const MOST_AHEAD_MS = 2 * 86_400_000;

/** The log as records are worked out from it. */
export type ReadonlyLog = Pick<Log, 'get' | 'all' | 'derive'>;

export class Log {
  /** Changes whenever what the log holds does. */
  entriesRevision = 0;
  /** Clear Records raises it. Of a file or a backup from an earlier one, only the permanent entries count. */
  generation = 0;
  /** Every line in force, with its entry. */
  readonly lines = new Map<string, Entry>();
  /** Lines that are no entry. They stay in their files, in case a newer version can read them. */
  readonly damaged = new Set<string>();
  readonly files: LogFiles;

  private readonly unwritten = new Set<string>();
  /** What a clearing in this window removed, until it is written. What it never saw is not cleared. */
  private cleared: ReadonlySet<string> | undefined;
  private readonly types: ReadonlyMap<string, EntryType>;
  /** By kind and ID, with entries of one ID merged. */
  private readonly index = new Map<string, Map<string, Entry>>();
  private derivations = new Derivations();

  constructor(
    private readonly backend: Backend,
    types: readonly EntryType[],
  ) {
    this.types = new Map([QUARANTINED, ...types].map((type) => [type.kind, type]));
    this.files = new LogFiles(backend);
  }

  get hasUnwritten(): boolean {
    return this.unwritten.size > 0 || this.cleared !== undefined;
  }

  /** Undefined for a kind that only a newer version knows. */
  typeOf({ kind }: Entry): EntryType | undefined {
    return this.types.get(kind);
  }

  get<Data extends object>({ kind }: EntryType<Data>, id: string): Entry<Data> | undefined {
    this.derivations.noteRead(kind);
    return this.index.get(kind)?.get(id) as Entry<Data> | undefined;
  }

  /** Every entry of a kind, oldest first. One from a wrong clock comes first, so that it hides no later one. */
  all<Data extends object>(type: EntryType<Data>): readonly Entry<Data>[] {
    return this.derivations.get(type, undefined, () => {
      this.derivations.noteRead(type.kind);
      const horizon = this.backend.now().getTime() + MOST_AHEAD_MS;
      const entries = [...(this.index.get(type.kind)?.values() ?? [])] as Entry<Data>[];
      return entries.sort((a, b) => Number(b.at > horizon) - Number(a.at > horizon) || byTime(a, b));
    });
  }

  /** The function's result, which is worked out again only after a kind of entry that it read has changed. */
  derive<T, Key extends [] | [string]>(from: (log: ReadonlyLog, ...key: Key) => T, ...key: Key): T {
    return this.derivations.get(from, key[0], () => from(this, ...key));
  }

  /** Adds an entry, which counts at once and is written by the next `write`. */
  add<Data extends object>(type: EntryType<Data>, id: string, data: NoInfer<Data>): void {
    const at = Math.max(this.backend.now().getTime(), (this.get(type, id)?.at ?? 0) + 1);
    if (!this.addLine(JSON.stringify({ kind: type.kind, id, at, ...data })))
      throw new Error(`The log cannot read back an entry of the kind “${type.kind}”.`);
  }

  /** Adds a line as it is. Tells whether it was a new entry. */
  addLine(line: string, generation = this.generation): boolean {
    const isNew = this.receive(line, generation);
    if (isNew) this.unwritten.add(line);
    return isNew;
  }

  /** Adds what a backup has and the files lack. Only the files say what was cleared, so it removes nothing. */
  restore(lines: readonly string[], generation: number): void {
    if (generation > this.generation) for (const line of this.lines.keys()) this.unwritten.add(line);
    this.generation = Math.max(this.generation, generation);
    for (const line of lines) this.addLine(line, generation);
  }

  /** Clears every entry that is not permanent, and all that is damaged. */
  clear(): void {
    this.cleared = new Set([...(this.cleared ?? []), ...this.lines.keys(), ...this.damaged]);
    for (const [line, entry] of this.lines) if (!this.outlastsClearing(entry)) this.unwritten.delete(line);
    this.startGeneration(this.generation + 1);
  }

  /** Checks an entry against its kind, if this version knows that kind. */
  parse(data: unknown): Result<Entry> {
    const head = validate(entrySchema, data);
    if (!head.ok) return head;
    const body = validate(this.typeOf(head.value)?.schema ?? v.object({}), data);
    return body.ok ? ok({ ...body.value, ...head.value }) : body;
  }

  /** Takes in what other windows have written. */
  readonly read = oneAtATime(() =>
    this.files.read((lines, generation) => {
      if (generation > this.generation) this.startGeneration(generation);
      for (const line of lines) this.receive(line, generation);
    }),
  );

  /** Writes what is unwritten, which after a failure stays so. */
  async write(): Promise<void> {
    if (!this.hasUnwritten) return;
    // Lines that were written into a generation which another window has ended would not count.
    await this.read();
    const [batch, { cleared }] = [[...this.unwritten], this];
    await this.files.append(batch, this.generation);
    for (const line of batch) this.unwritten.delete(line);
    if (cleared) await this.read();
    const isKept = (line: string): boolean => this.lines.has(line) || this.damaged.has(line);
    await this.files.compact(this.generation, isKept);
    if (cleared === this.cleared) this.cleared = undefined;
  }

  /** Drops what has been cleared. What is still to be written, the window that cleared never saw. */
  private startGeneration(generation: number): void {
    const kept = [...this.lines].filter(
      ([line, entry]) => this.unwritten.has(line) || this.outlastsClearing(entry),
    );
    for (const each of [this.lines, this.damaged, this.index]) each.clear();
    this.derivations = new Derivations();
    this.generation = generation;
    this.entriesRevision++;
    for (const [line, entry] of kept) this.accept(line, entry);
  }

  private receive(line: string, generation: number): boolean {
    if (this.lines.has(line) || this.damaged.has(line)) return false;
    const entry = this.parse(parseJson(line));
    const isCleared = generation < this.generation && (this.cleared?.has(line) ?? true);
    if (entry.ok && (!isCleared || this.outlastsClearing(entry.value))) this.accept(line, entry.value);
    else if (!isCleared) this.damaged.add(line);
    return this.lines.has(line);
  }

  private accept(line: string, entry: Entry): void {
    this.lines.set(line, entry);
    this.entriesRevision++;
    const type = this.typeOf(entry);
    if (!type) return;
    const byId = this.index.get(type.kind) ?? new Map<string, Entry>();
    const other = byId.get(entry.id);
    const [earlier, later] = other ? [other, entry].sort(byTime) : [];
    this.index.set(type.kind, byId.set(entry.id, earlier && later ? type.merge(earlier, later) : entry));
    this.derivations.noteChanged(type.kind);
  }

  /** A kind that this version does not know is left for the version that does. */
  private outlastsClearing(entry: Entry): boolean {
    const type = this.typeOf(entry);
    return !type || type.isPermanent === true;
  }
}
