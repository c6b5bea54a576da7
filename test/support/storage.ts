// Storage in memory, with the faults of the real thing.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { DamagedFile } from '../../src/extension/storage/backend';

/** The real ones use threads, which the tests' clock cannot wait for. */
export const packing = {
  pack: async (text) => gzipSync(text).toString('base64'),
  unpack: async (packed) => gunzipSync(Buffer.from(packed, 'base64')).toString(),
};

/** Makes writes fail, or hang until `recover`. */
class Faulty {
  failure: string | undefined;
  isStuck = false;
  writes = 0;
  private held = [];

  /** Writes that hung now land, late. */
  recover() {
    this.failure = undefined;
    this.isStuck = false;
    for (const land of this.held.splice(0)) land();
  }

  protected async write(land) {
    this.writes++;
    if (this.isStuck) await new Promise((resolve) => this.held.push(resolve));
    if (this.failure) throw new Error(this.failure);
    land();
  }
}

/** Like VS Code's, it holds JSON, writes all its keys at once, and goes on showing a value whose write failed. */
export class MemoryMemento extends Faulty {
  /** Mementos that share a disk are browser tabs: neither sees the other's writes until it reloads. */
  constructor(
    public data: Record<string, unknown> = {},
    readonly disk?: { data: Record<string, unknown> },
  ) {
    super();
    this.reload();
  }

  reload() {
    if (this.disk) this.data = { ...this.disk.data };
  }

  keys() {
    return Object.keys(this.data);
  }

  get(key) {
    return this.data[key];
  }

  update(key, value) {
    if (value === undefined) delete this.data[key];
    else this.data[key] = JSON.parse(JSON.stringify(value));
    return this.write(() => this.disk && (this.disk.data = { ...this.data }));
  }
}

export class MemoryFiles extends Faulty {
  texts = new Map<string, string>();
  /** Compressed files that unpack all but this many characters. */
  cutShort = new Map<string, number>();
  reads = [];
  /** Runs before each read or listing, which it can delay or refuse. */
  beforeRead: (() => unknown) | undefined;

  /** What the host is given. */
  readonly api = {
    list: async (folder) => {
      await this.beforeRead?.();
      const inside = [...this.texts.keys()].filter((path) => path.startsWith(`${folder}/`));
      return [...new Set(inside.map((path) => path.slice(folder.length + 1).split('/')[0]))];
    },
    read: async (path) => {
      this.reads.push(path);
      await this.beforeRead?.();
      if (!this.texts.has(path)) throw new Error(`There is no file ${path}.`);
      if (this.cutShort.has(path))
        throw new DamagedFile(this.texts.get(path).slice(0, -this.cutShort.get(path)));
      return this.texts.get(path);
    },
    write: (path, text) => this.write(() => this.texts.set(path, text)),
    delete: (path) => this.write(() => this.texts.delete(path)),
  };

  get logFiles() {
    return [...this.texts.keys()].filter((path) => path.startsWith('records/'));
  }

  get logLines() {
    return this.logFiles.flatMap((path) => this.texts.get(path).split('\n').filter(Boolean));
  }

  /** The path of the newest file of a value, such as `saved.simp-city`. */
  pathOf(key) {
    return [...this.texts.keys()].findLast((path) => path.includes(`/${key}@`));
  }

  /** Puts a newer file in place of a value's, as another program might. */
  replace(key, change) {
    const path = this.pathOf(key);
    const value = change(JSON.parse(this.texts.get(path)).value);
    this.texts.set(
      path.replace(/\d+(?=\.json)/, (revision) => +revision + 1),
      JSON.stringify({ value }),
    );
    return value;
  }

  entries(kind) {
    return this.logLines
      .filter((line) => line.startsWith(`{"kind":"${kind}"`))
      .map((line) => JSON.parse(line));
  }
}

/** What the windows of one machine share. Its clock moves a millisecond each time that it is read. */
export class Machine {
  files = new MemoryFiles();
  time = new Date(2026, 11, 25, 12).getTime();

  constructor(public global = new MemoryMemento()) {}

  now = () => new Date(++this.time);

  /** Until so much time has passed, reads are refused or do not answer. */
  blockReads(how: 'refused' | 'slow', milliseconds: number) {
    const end = this.time + milliseconds;
    this.files.beforeRead = async () => {
      if (how === 'refused' && this.time < end) throw new Error('EBUSY');
      while (this.time < end) await nextTurn();
    };
  }
}
