// A folder's memento, with a second copy of each value in a file.
import * as v from 'valibot';
import { withTimeout, type Backend } from '../backend';
import { countSchema, formatJson, hashOf, parseJson } from '../json';
import type { KeyValueStore } from './write-queue';

const STAMPS_KEY = 'stamps';
const stampsSchema = v.fallback(v.record(v.string(), v.fallback(countSchema, 0)), {});
const copySchema = v.object({ value: v.optional(v.unknown()) });

interface Copy {
  readonly path: string;
  readonly key: string;
  readonly stamp: number;
}

/**
 * Two browser tabs on one folder each hold the whole memento, and any write by one puts back its stale copy.
 * So each value has a stamp that rises when it is set, and the copy with the highest stamp is the true one.
 */
export class MirroredStore implements KeyValueStore {
  /** How many values have come in from other windows. */
  copiesTaken = 0;
  private readonly folder: string;
  private readonly uncopied = new Map<string, { readonly stamp: number; readonly value: unknown }>();

  constructor(
    private readonly backend: Backend,
    private readonly store: KeyValueStore,
  ) {
    this.folder = `folders/${backend.workspace ? hashOf(backend.workspace.id) : 'none'}`;
  }

  get hasUnwritten(): boolean {
    return this.uncopied.size > 0;
  }

  keys(): string[] {
    return this.store.keys();
  }

  get(key: string): unknown {
    return this.store.get(key);
  }

  set(key: string, value: unknown): Promise<void> {
    const stamp = Math.max(this.backend.now().getTime(), this.stampOf(key) + 1);
    this.uncopied.set(key, { stamp, value });
    return this.put(key, value, stamp);
  }

  /** Takes in each copy that is newer than the memento's value. */
  async read(): Promise<void> {
    for (const { path, key, stamp } of await this.list()) {
      if (stamp <= this.stampOf(key)) continue;
      const copy = parseJson((await this.backend.files.read(path)) ?? '');
      // The value may have been set during the read.
      if (!v.is(copySchema, copy) || stamp <= this.stampOf(key)) continue;
      this.put(key, copy.value, stamp).catch(() => {});
      this.copiesTaken++;
    }
  }

  /** Copies each value that has been set, and then deletes the copies that it replaces. */
  async write(): Promise<void> {
    if (this.hasUnwritten) await withTimeout(this.backend, this.writeCopies());
  }

  private async writeCopies(): Promise<void> {
    const { files } = this.backend;
    const batch = new Map(this.uncopied);
    await Promise.all(
      [...batch].map(async ([key, { stamp, value }]) => {
        await files.write(`${this.folder}/${key}@${stamp}.json`, formatJson({ value }));
        if (this.uncopied.get(key)?.stamp === stamp) this.uncopied.delete(key);
      }),
    );
    const replaced = (await this.list()).filter(({ key, stamp }) => stamp < (batch.get(key)?.stamp ?? 0));
    await Promise.all(replaced.map(({ path }) => files.delete(path)));
  }

  private async list(): Promise<Copy[]> {
    return (await this.backend.files.list(this.folder)).flatMap((name) => {
      const [, key, stamp] = /^(.+)@(\d+)\.json$/.exec(name) ?? [];
      return key ? { path: `${this.folder}/${name}`, key, stamp: Number(stamp) } : [];
    });
  }

  private stamps(): Record<string, number> {
    return v.parse(stampsSchema, this.store.get(STAMPS_KEY));
  }

  private stampOf(key: string): number {
    return this.stamps()[key] ?? 0;
  }

  private async put(key: string, value: unknown, stamp: number): Promise<void> {
    const stamps = { ...this.stamps(), [key]: stamp };
    await Promise.all([this.store.set(key, value), this.store.set(STAMPS_KEY, stamps)]);
  }
}
