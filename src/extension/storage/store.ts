// Orderly access to a VS Code memento: one write at a time, and reads that never lag behind a write.

/** The part of `vscode.Memento` that is used. */
export interface Memento {
  get(key: string): unknown;
  update(key: string, value: unknown): PromiseLike<void>;
}

/**
 * VS Code keeps all of a memento's keys in one blob, and echoes each write of it back a moment later.
 * An echo that lands between two overlapping writes undoes the second, so writes wait their turn here.
 */
export class Store {
  private waiting = new Map<string, unknown>();
  private writing = new Map<string, unknown>();
  private lastBatch = Promise.resolve();

  constructor(private readonly memento: Memento) {}

  get(key: string): unknown {
    if (this.waiting.has(key)) return this.waiting.get(key);
    return this.writing.has(key) ? this.writing.get(key) : this.memento.get(key);
  }

  /** Values set in the same tick are written together, or not at all. Undefined removes the key. */
  set(key: string, value: unknown): Promise<void> {
    if (this.waiting.size === 0) {
      const write = (): Promise<void> => this.writeBatch();
      this.lastBatch = this.lastBatch.then(write, write);
    }
    this.waiting.set(key, value);
    return this.lastBatch;
  }

  private async writeBatch(): Promise<void> {
    [this.writing, this.waiting] = [this.waiting, new Map<string, unknown>()];
    const before = [...this.writing.keys()].map((key) => [key, this.memento.get(key)] as const);
    try {
      await Promise.all([...this.writing].map(async ([key, value]) => this.memento.update(key, value)));
    } catch (error) {
      // A memento goes on showing a value that it failed to write, which would pass for saved.
      await Promise.allSettled(before.map(async ([key, value]) => this.memento.update(key, value)));
      throw error;
    } finally {
      this.writing.clear();
    }
  }
}
