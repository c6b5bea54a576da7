// Values that change, such as running games. Each is the newest file under its key, in a folder that all windows see.
import * as v from 'valibot';
import type { Backend, Memento } from '../backend';
import { countSchema, formatJson, parseJson } from '../json';

const MOST_LISTINGS = 3;

const contentSchema = v.object({ value: v.optional(v.unknown()), at: v.optional(countSchema) });

/** One file. Its revision rises with each change, so that a write which lands late replaces nothing. */
interface ValueFile {
  readonly path: string;
  readonly key: string;
  readonly revision: number;
}

interface Held {
  readonly revision: number;
  /** Undefined for a key that has been removed. */
  readonly value: unknown;
  /** When it was set. */
  readonly at: number;
}

export class ValueStore {
  /** How many values have been read from files. */
  changesRead = 0;
  private readonly held = new Map<string, Held>();
  private readonly unwritten = new Set<string>();

  constructor(
    private readonly backend: Backend,
    private readonly folder: string,
    /** Gets a copy of each value, which is used only if its file is missing or damaged. */
    private readonly copy?: Memento,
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

  /** The revision of a key's value, and when it was set. Both are 0 if it has no file. */
  versionOf(key: string): Pick<Held, 'revision' | 'at'> {
    return this.held.get(key) ?? { revision: 0, at: 0 };
  }

  /** Undefined removes the key. The value counts at once, and is written by the next `write`. */
  set(key: string, value: unknown, at = this.backend.now().getTime()): void {
    this.hold(key, { value, at, revision: Math.max(at, this.versionOf(key).revision + 1) });
    this.unwritten.add(key);
  }

  /** Takes in each file that is newer than the value held. */
  async read(listingsLeft = MOST_LISTINGS): Promise<void> {
    for (const file of await listValues(this.backend, this.folder)) {
      const { key, revision } = file;
      const isNewer = (): boolean => revision > this.versionOf(key).revision;
      const content = isNewer() ? await readValue(this.backend, file) : undefined;
      if (!isNewer()) continue;
      // A file that has gone was replaced, by one that the next listing has.
      if (content === undefined && listingsLeft > 1) return this.read(listingsLeft - 1);
      if (content === undefined) continue;
      // Damaged text with no copy to stand in for it becomes the value, and so is reported and quarantined.
      this.hold(
        key,
        typeof content === 'string' ? { value: this.get(key) ?? content, at: 0, revision } : content,
      );
      this.unwritten.delete(key);
      this.changesRead++;
    }
  }

  /** Writes each value that has been set, and then deletes the files that it replaces. */
  async write(): Promise<void> {
    const { files } = this.backend;
    const batch = new Map([...this.held].filter(([key]) => this.unwritten.has(key)));
    if (batch.size === 0) return;
    for (const [key, held] of batch) {
      await writeValue(this.backend, this.folder, key, held);
      if (this.held.get(key) === held) this.unwritten.delete(key);
    }
    const listed = await listValues(this.backend, this.folder).catch(() => []);
    const replaced = listed.filter(({ key, revision }) => revision < (batch.get(key)?.revision ?? 0));
    // One that stays does no harm, and the next write tries again.
    await Promise.allSettled(replaced.map(({ path }) => files.delete(path)));
  }

  private hold(key: string, held: Held): void {
    this.held.set(key, held);
    if (formatJson(this.copy?.get(key)) !== formatJson(held.value))
      this.copy?.update(key, held.value).then(undefined, () => {});
  }
}

/** The files of the values in a folder, newest first. */
export async function listValues({ files }: Backend, folder: string): Promise<ValueFile[]> {
  const listed = (await files.list(folder)).flatMap((name) => {
    const [, key, revision] = /^(.+)@([1-9]\d*)\.json$/.exec(name) ?? [];
    return key ? { path: `${folder}/${name}`, key, revision: Number(revision) } : [];
  });
  return listed.sort((one, other) => other.revision - one.revision);
}

/** What a file holds; its bare text if that is damaged; or undefined if the file has gone. */
export async function readValue(
  { files }: Backend,
  { path, revision }: ValueFile,
): Promise<Held | string | undefined> {
  const text = await files.read(path);
  const content = parseJson(text ?? '');
  return v.is(contentSchema, content) ? { value: content.value, at: content.at ?? revision, revision } : text;
}

/** Writes one revision of a value. */
export function writeValue(
  { files }: Backend,
  folder: string,
  key: string,
  { revision, value, at }: Held,
): Promise<void> {
  return files.write(`${folder}/${key}@${revision}.json`, formatJson({ value, at }));
}
