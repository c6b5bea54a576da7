// Orderly access to a VS Code memento: one write at a time, and reads that never lag behind a write.
import { withTimeout, type Backend, type Memento } from './backend';

export interface KeyValueStore {
  keys(): string[];
  get(key: string): unknown;
  /** Undefined removes the key. If the write fails, the value is still read back and is written later. */
  set(key: string, value: unknown): Promise<void>;
}

/**
 * VS Code keeps all of a memento's keys in one blob, and echoes each write of it back a moment later.
 * An echo that lands between two overlapping writes undoes the second, so writes wait their turn here.
 */
export class WriteQueue implements KeyValueStore {
  private readonly unwritten = new Map<string, unknown>();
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
    const keys = new Set([...this.memento.keys(), ...this.unwritten.keys()]);
    return [...keys].filter((key) => this.get(key) !== undefined);
  }

  get(key: string): unknown {
    return this.unwritten.has(key) ? this.unwritten.get(key) : this.memento.get(key);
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
    const batch = [...this.unwritten];
    if (batch.length === 0) return;
    const updates = batch.map(async ([key, value]) => this.memento.update(key, value));
    await withTimeout(this.backend, Promise.all(updates));
    for (const [key, value] of batch) if (this.unwritten.get(key) === value) this.unwritten.delete(key);
  }
}
