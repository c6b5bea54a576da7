// Orderly access to a VS Code memento: one write at a time, and reads that never lag behind a write.
import { withTimeout, type Backend, type Memento } from '../backend';
import { formatJson } from '../json';

export interface KeyValueStore {
  keys(): string[];
  get(key: string): unknown;
  /** Undefined removes the key. If the write fails, the value is still read back and is written later. */
  set(key: string, value: unknown): Promise<void>;
}

/** The desktop echoes a write a second time, about 200 ms later, over whatever has been written since. */
const LATE_ECHO_MS = 1000;
/** More writes of one key than fit in that time. */
const MOST_REPLACED = 50;

/** A value that has just been written, and the text of each that it replaced, which a late echo may bring back. */
interface RecentWrite {
  readonly value: unknown;
  readonly replaced: readonly string[];
  readonly time: number;
}

/**
 * VS Code keeps all of a memento's keys in one blob, and echoes each write of it back a moment later.
 * An echo that lands between two overlapping writes undoes the second, so writes wait their turn here.
 */
export class WriteQueue implements KeyValueStore {
  private readonly unwritten = new Map<string, unknown>();
  private readonly recent = new Map<string, RecentWrite>();
  private lastBatch = Promise.resolve();
  private isBatchWaiting = false;

  constructor(
    private readonly backend: Backend,
    private readonly memento: Memento,
  ) {}

  get hasUnwritten(): boolean {
    return this.unwritten.size > 0;
  }

  keys(): string[] {
    const keys = new Set([...this.memento.keys(), ...this.unwritten.keys(), ...this.recent.keys()]);
    return [...keys].filter((key) => this.get(key) !== undefined);
  }

  get(key: string): unknown {
    if (this.unwritten.has(key)) return this.unwritten.get(key);
    return this.isUndoneByEcho(key) ? this.recent.get(key)?.value : this.memento.get(key);
  }

  set(key: string, value: unknown): Promise<void> {
    this.unwritten.set(key, value);
    return this.write();
  }

  /** Writes all that is unwritten. Values set in the same tick go together. */
  write(): Promise<void> {
    if (!this.isBatchWaiting) {
      this.isBatchWaiting = true;
      const next = (): Promise<void> => this.writeBatch();
      this.lastBatch = this.lastBatch.then(next, next);
    }
    return this.lastBatch;
  }

  private async writeBatch(): Promise<void> {
    this.isBatchWaiting = false;
    if (this.unwritten.size === 0) return;
    // The whole blob is written, so a value that an echo has undone would be lost for good.
    const undone = [...this.recent].filter(([key]) => !this.unwritten.has(key) && this.isUndoneByEcho(key));
    const batch = [...this.unwritten, ...undone.map(([key, { value }]) => [key, value] as const)];
    for (const [key, value] of this.unwritten) this.noteWrite(key, value);
    const updates = batch.map(async ([key, value]) => this.memento.update(key, value));
    await withTimeout(this.backend, Promise.all(updates));
    for (const [key, value] of batch) if (this.unwritten.get(key) === value) this.unwritten.delete(key);
  }

  private noteWrite(key: string, value: unknown): void {
    const replaced = [...(this.recentWrite(key)?.replaced ?? []), formatJson(this.memento.get(key))];
    this.recent.set(key, {
      value,
      replaced: replaced.slice(-MOST_REPLACED),
      time: this.backend.now().getTime(),
    });
  }

  /** Any other value is another window's, and stands. */
  private isUndoneByEcho(key: string): boolean {
    return this.recentWrite(key)?.replaced.includes(formatJson(this.memento.get(key))) ?? false;
  }

  private recentWrite(key: string): RecentWrite | undefined {
    const write = this.recent.get(key);
    if (write && Math.abs(this.backend.now().getTime() - write.time) > LATE_ECHO_MS) this.recent.delete(key);
    return this.recent.get(key);
  }
}
