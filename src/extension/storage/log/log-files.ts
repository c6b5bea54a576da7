// The log on disk: files of lines, each written once under a new name, so that no window overwrites another.
import { DamagedFile, randomId, type Backend } from '../backend';

const FOLDER = 'log';
const FILE_NAME = /\.jsonl(\.gz)?$/;
/** In characters. A file of this size is parsed within a few milliseconds, and is never merged again. */
const FULL_SIZE = 100_000;
const MOST_SMALL_FILES = 20;
const MOST_LISTINGS = 3;

const linesOf = (text: string): string[] => text.split(/\r?\n/).filter(Boolean);
const sizeOf = (lines: readonly string[]): number => lines.reduce((sum, line) => sum + line.length, 0);

export class LogFiles {
  /** The lines of each file that has been read or written. */
  private readonly known = new Map<string, readonly string[]>();
  /** Files that could not be read, with what was thrown. They are left alone, and tried again each time. */
  readonly unreadable = new Map<string, unknown>();
  /** Files that could be read only in part. They are left alone, in case the rest can be rescued. */
  readonly damaged = new Set<string>();
  /** Files that have been merged but not deleted. Merging them again would only make more copies. */
  private readonly merged = new Set<string>();

  constructor(private readonly backend: Backend) {}

  /** Hands over the lines of each new file. Files are read one at a time, so that moves get in between. */
  async read(receive: (lines: readonly string[]) => void): Promise<void> {
    const { files } = this.backend;
    // A file that vanishes has been merged by another window, into one that the next listing has.
    for (let listing = 0, hasVanished = true; hasVanished && listing < MOST_LISTINGS; listing++) {
      hasVanished = false;
      const names = new Set((await files.list(FOLDER)).filter((name) => FILE_NAME.test(name)));
      for (const seen of [this.known, this.unreadable, this.damaged, this.merged])
        for (const name of seen.keys()) if (!names.has(name)) seen.delete(name);
      for (const name of names) {
        if (this.known.has(name) || this.damaged.has(name) || this.merged.has(name)) continue;
        const text = await files.read(`${FOLDER}/${name}`).catch((error: unknown) => ({ error }));
        if (text === undefined) hasVanished = true;
        else if (typeof text === 'string') receive(this.remember(name, linesOf(text)));
        else if (text.error instanceof DamagedFile) {
          const { readable } = text.error;
          this.damaged.add(name);
          this.unreadable.delete(name);
          receive(linesOf(readable.slice(0, readable.lastIndexOf('\n') + 1)));
        } else this.unreadable.set(name, text.error);
      }
    }
  }

  /** Adds lines, in as many files as they need. */
  async append(lines: readonly string[]): Promise<void> {
    for (let start = 0; start < lines.length;) {
      const part: string[] = [];
      for (let size = 0; size < FULL_SIZE && start < lines.length; size += lines[start++].length)
        part.push(lines[start]);
      const name = `${randomId(this.backend)}.jsonl${part.length > MOST_SMALL_FILES ? '.gz' : ''}`;
      await this.backend.files.write(`${FOLDER}/${name}`, `${part.join('\n')}\n`);
      this.remember(name, part);
    }
  }

  /**
   * Merges small files once there are many, and removes discarded lines. The old files go only when the new
   * are written, so a crash, or two windows doing this at once, can at worst leave a line twice.
   */
  async compact(discarded: ReadonlySet<string>): Promise<void> {
    const all = [...this.known];
    const small = all.filter(([, lines]) => sizeOf(lines) < FULL_SIZE);
    const spoiled = discarded.size > 0 ? all.filter(([, lines]) => lines.some((l) => discarded.has(l))) : [];
    const old = new Map([...(small.length > MOST_SMALL_FILES ? small : []), ...spoiled]);
    await this.append([...new Set([...old.values()].flat())].filter((line) => !discarded.has(line)));
    for (const name of old.keys()) {
      this.known.delete(name);
      this.merged.add(name);
    }
    await this.delete(this.merged);
  }

  /** Deletes the files that cannot be read whole. */
  deleteDamaged(): Promise<void> {
    return this.delete([...this.damaged, ...this.unreadable.keys()]);
  }

  private async delete(names: Iterable<string>): Promise<void> {
    await Promise.allSettled([...names].map((name) => this.backend.files.delete(`${FOLDER}/${name}`)));
  }

  private remember(name: string, lines: readonly string[]): readonly string[] {
    this.known.set(name, lines);
    this.unreadable.delete(name);
    return lines;
  }
}
