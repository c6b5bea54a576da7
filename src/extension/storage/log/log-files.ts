// The log on disk: files of lines, each written once under a new name, so that no window overwrites another.
import { DamagedFile, randomId, type Backend, type Files } from '../backend';

const FOLDER = 'records';
/** It starts with the file's generation. */
const FILE_NAME = /^\d{1,9}-.+\.jsonl(\.gz)?$/;
/** In characters. A file of this size is parsed within a few milliseconds, and is never merged again. */
const FULL_SIZE = 100_000;
const MOST_SMALL_FILES = 20;

export interface LogFile {
  readonly name: string;
  readonly lines: readonly string[];
  /** It could be read only in part. It is left alone, in case the rest can be rescued. */
  readonly isDamaged?: boolean;
}

const generationOf = (name: string): number => parseInt(name);
const sizeOf = (lines: readonly string[]): number => lines.reduce((sum, line) => sum + line.length, 0);

/** Reads a file, or as many whole lines as come before any damage. */
export async function readLogFile(files: Files, folder: string, name: string): Promise<LogFile> {
  try {
    return { name, lines: (await files.read(`${folder}/${name}`)).split(/\r?\n/).filter(Boolean) };
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    return { name, lines: error.readable.split('\n').slice(0, -1), isDamaged: true };
  }
}

export class LogFiles {
  private readonly known = new Map<string, LogFile>();
  /** Files that have been merged but not deleted. Merging them again would only make more copies. */
  private readonly merged = new Set<string>();

  constructor(private readonly backend: Backend) {}

  /** The names of the files that could be read only in part. */
  get damaged(): string[] {
    return [...this.known.values()].flatMap(({ name, isDamaged }) => (isDamaged ? name : []));
  }

  /** Hands over each new file, the latest generation first. */
  async read(receive: (lines: readonly string[], generation: number) => void): Promise<void> {
    const names = new Set(await this.backend.files.list(FOLDER));
    for (const seen of [this.known, this.merged])
      for (const name of seen.keys()) if (!names.has(name)) seen.delete(name);
    const unread = [...names].filter((name) => !this.known.has(name) && !this.merged.has(name));
    const latestFirst = (one: string, other: string): number => generationOf(other) - generationOf(one);
    for (const name of unread.filter((each) => FILE_NAME.test(each)).sort(latestFirst)) {
      const file = await readLogFile(this.backend.files, FOLDER, name);
      this.known.set(name, file);
      receive(file.lines, generationOf(name));
    }
  }

  /** Adds lines, in as many files as they need. With no lines it still writes one, which records the generation. */
  async append(lines: readonly string[], generation: number): Promise<void> {
    let start = 0;
    do {
      const part: string[] = [];
      for (let size = 0; size < FULL_SIZE && start < lines.length; size += lines[start++].length)
        part.push(lines[start]);
      const name = `${generation}-${randomId(this.backend)}.jsonl${part.length > MOST_SMALL_FILES ? '.gz' : ''}`;
      await this.backend.files.write(`${FOLDER}/${name}`, `${part.join('\n')}\n`);
      this.known.set(name, { name, lines: part });
    } while (start < lines.length);
  }

  /**
   * Merges the files of earlier generations, and small ones once there are many. The old files go only when the
   * new are written, so a crash, or two windows doing this at once, can at worst leave a line twice.
   */
  async compact(generation: number, isKept: (line: string) => boolean): Promise<void> {
    const all = [...this.known.values()];
    const small = all.filter(({ lines, isDamaged }) => !isDamaged && sizeOf(lines) < FULL_SIZE);
    const earlier = all.filter(({ name }) => generationOf(name) < generation);
    const old = new Set([...(small.length > MOST_SMALL_FILES ? small : []), ...earlier]);
    const lines = new Set([...old].flatMap((file) => file.lines));
    if (old.size > 0) await this.append([...lines].filter(isKept), generation);
    for (const { name } of old) {
      this.known.delete(name);
      this.merged.add(name);
    }
    await Promise.allSettled([...this.merged].map((name) => this.backend.files.delete(`${FOLDER}/${name}`)));
  }
}
