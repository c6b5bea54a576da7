// Values that change, such as running games. Each is the newest file under its key, in a folder that all windows see.
import * as v from 'valibot';
import { remember, type Backend, type Memento } from '../backend';
import { countSchema, formatJson, parseJson } from '../json';

/** A value with no `value` is a key that has been removed. */
export const heldSchema = v.object({ value: v.optional(v.unknown()), fileRevision: countSchema });
export type Held = v.InferOutput<typeof heldSchema>;

/** One file. Its revision rises with each change, so that a write which lands late replaces nothing. */
interface ValueFile {
  readonly path: string;
  readonly key: string;
  readonly fileRevision: number;
}

export class ValueStore {
  /** How many values have come from files or from the backup. */
  changesRead = 0;
  readonly held = new Map<string, Held>();
  private readonly unwritten = new Set<string>();

  constructor(
    private readonly backend: Backend,
    readonly folder: string,
    /** Gets a copy of each value, which is used only if its file is missing or damaged. */
    readonly copy?: Memento,
  ) {}

  get hasUnwritten(): boolean {
    return this.unwritten.size > 0;
  }

  keys(): string[] {
    return [...new Set([...this.held.keys(), ...(this.copy?.keys() ?? [])])];
  }

  get(key: string): unknown {
    return this.held.has(key) ? this.held.get(key)?.value : this.copy?.get(key);
  }

  /** 0 if the key has no file. */
  fileRevisionOf(key: string): number {
    return this.held.get(key)?.fileRevision ?? 0;
  }

  /** Undefined removes the key. The value counts at once, and is written by the next `write`. */
  set(key: string, value: unknown): void {
    // The time keeps two windows from choosing one name. Whatever it is, the revision rises.
    const fileRevision = Math.max(this.backend.now().getTime(), this.fileRevisionOf(key) + 1);
    this.hold(key, { value, fileRevision });
    this.unwritten.add(key);
  }

  /** Takes a value from elsewhere, if it is newer than the one held. Tells whether it was. */
  restore(key: string, held: Held): boolean {
    if (held.fileRevision <= this.fileRevisionOf(key)) return false;
    this.hold(key, held);
    this.unwritten.add(key);
    this.changesRead++;
    return true;
  }

  /** Drops a key and deletes its files. One that stays is read again, and does no harm. */
  forget(key: string): void {
    void this.deleteBelow(new Map([[key, this.fileRevisionOf(key) + 1]]));
    this.held.delete(key);
  }

  /** Takes in each file that is newer than the value held. */
  async read(): Promise<void> {
    for (const { path, key, fileRevision } of await this.list()) {
      if (fileRevision <= this.fileRevisionOf(key)) continue;
      const text = await this.backend.files.read(path);
      const content = parseJson(text);
      // Damaged text with no copy to stand in for it becomes the value, and so is reported and quarantined.
      const value = v.is(v.pick(heldSchema, ['value']), content) ? content.value : (this.get(key) ?? text);
      if (this.restore(key, { value, fileRevision })) this.unwritten.delete(key);
    }
  }

  /** Writes each value that has been set, and then deletes the files that it replaces. */
  async write(): Promise<void> {
    const batch = [...this.unwritten].map((key) => [key, this.held.get(key)] as const);
    for (const [key, held] of batch) {
      const path = `${this.folder}/${key}@${held?.fileRevision}.json`;
      if (held) await this.backend.files.write(path, formatJson({ value: held.value }));
      if (this.held.get(key) === held) this.unwritten.delete(key);
    }
    if (batch.length > 0)
      await this.deleteBelow(new Map(batch.map(([key, held]) => [key, held?.fileRevision ?? 0])));
  }

  private hold(key: string, held: Held): void {
    this.held.set(key, held);
    if (this.copy && formatJson(this.copy.get(key)) !== formatJson(held.value))
      remember(this.copy, key, held.value);
  }

  private async deleteBelow(limits: ReadonlyMap<string, number>): Promise<void> {
    const listed = await this.list().catch(() => []);
    const replaced = listed.filter(({ key, fileRevision }) => fileRevision < (limits.get(key) ?? 0));
    await Promise.allSettled(replaced.map(({ path }) => this.backend.files.delete(path)));
  }

  /** Newest first. */
  private async list(): Promise<ValueFile[]> {
    const listed = (await this.backend.files.list(this.folder)).flatMap((name) => {
      const [, key, revision] = /^(.+)@([1-9]\d*)\.json$/.exec(name) ?? [];
      return key ? { path: `${this.folder}/${name}`, key, fileRevision: Number(revision) } : [];
    });
    return listed.sort((one, other) => other.fileRevision - one.fileRevision);
  }
}
