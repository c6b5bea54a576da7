// One stored value: validated when read, and never overwritten while it is unreadable.
import { refuse, type Result } from '../../engine/result';
import type { Store } from './store';

export interface Format<Stored, Value> {
  readonly key: string;
  /** Starts a sentence, such as "The saved Simp City game". */
  readonly label: string;
  readonly version: number;
  parse(data: unknown): Result<Value>;
  /** The stored form of a value. */
  make(value: Value): Stored;
}

/** Tells the player of a problem with stored data. */
export type Report = (message: string) => void;

export class Slot<Value> {
  /** The last data that was parsed, so that the same data is neither replayed nor reported twice. */
  private known?: { readonly text: string; readonly result: Result<Value> };

  constructor(
    private readonly store: Store,
    private readonly format: Format<unknown, Value>,
    private readonly report: Report,
  ) {}

  /** The value; undefined if there is none or it is unreadable. */
  read(): Value | undefined {
    const result = this.inspect();
    return result?.ok ? result.value : undefined;
  }

  /** The value or why it is unreadable; undefined if nothing is stored. */
  inspect(): Result<Value> | undefined {
    const data = this.store.get(this.format.key);
    if (data === undefined) return undefined;
    const text = textOf(data);
    if (this.known?.text === text) return this.known.result;

    const result = this.parse(data);
    this.known = { text, result };
    if (!result.ok) this.report(result.message);
    // A newer version's data stays where that version will look for it, until the slot is needed.
    if (!result.ok && result.code === 'damaged') void this.write(undefined);
    return result;
  }

  /** Replaces the value, or with undefined removes it. Reports a failure, and tells whether all went well. */
  async write(value: Value | undefined, report = this.report): Promise<boolean> {
    const { key, label } = this.format;
    const isUnreadable = this.inspect()?.ok === false;
    const old = this.store.get(key);
    if (isUnreadable && old !== undefined) void this.store.set(this.freeAsideKey(), old);
    const data = value === undefined ? undefined : this.format.make(value);
    if (value !== undefined) this.known = { text: textOf(data), result: { ok: true, value } };
    try {
      await this.store.set(key, data);
      return true;
    } catch (error) {
      report(`${label} could not be written: ${error instanceof Error ? error.message : String(error)}`);
      return false;
    }
  }

  private parse(data: unknown): Result<Value> {
    const { label, version } = this.format;
    const found = typeof data === 'object' && data !== null && 'version' in data ? data.version : undefined;
    if (typeof found === 'number' && found > version) {
      return refuse(
        'newer',
        `${label} came from a newer version of Simp City. Update the extension to open it. It will be kept aside, not overwritten.`,
      );
    }
    const result = this.format.parse(data);
    return result.ok
      ? result
      : refuse('damaged', `${label} is damaged, and has been kept aside. ${result.message}`);
  }

  private freeAsideKey(): string {
    for (let number = 1; ; number++) {
      const key = `aside.${this.format.key}.${number}`;
      if (this.store.get(key) === undefined) return key;
    }
  }
}

function textOf(data: unknown): string {
  try {
    return JSON.stringify(data);
  } catch {
    return 'too deeply nested';
  }
}
