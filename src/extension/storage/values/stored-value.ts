// One value in a memento: validated when read, and never overwritten while it is unreadable.
import type * as v from 'valibot';
import { ok, refuse, type Result } from '../../../engine/result';
import { validate } from '../../../engine/validate';
import { reasonOf } from '../../errors';
import type { Report } from '../backend';
import { formatJson, versionOf } from '../json';
import type { KeyValueStore } from './write-queue';

/** Starts the key of each value that was damaged. */
export const QUARANTINED_PREFIX = 'aside.';

export interface Format<Value> {
  readonly key: string;
  /** Starts a sentence, such as "The saved Simp City game". */
  readonly label: string;
  readonly version: number;
  parse(data: unknown): Result<Value>;
  toData(value: Value): unknown;
}

/** The format of a value that is stored just as its schema describes it. */
export function plainFormat<T>(key: string, label: string, schema: v.GenericSchema<unknown, T>): Format<T> {
  return { key, label, version: 1, parse: (data) => validate(schema, data), toData: (value) => value };
}

export class StoredValue<Value> {
  /** The last data that was parsed, so that the same game is not replayed twice. */
  private parsed?: { readonly text: string; readonly result: Result<Value> };

  constructor(
    private readonly store: KeyValueStore,
    private readonly format: Format<Value>,
    private readonly report: Report,
  ) {}

  /** The value; undefined if there is none or it is unreadable. It neither writes nor reports. */
  read(): Value | undefined {
    const result = this.parse();
    return result?.ok ? result.value : undefined;
  }

  /** Reports an unreadable value, and sets a damaged one aside. Tells whether there was a problem. */
  check(): boolean {
    if (this.isNewer && this.store.get(this.key) === undefined) {
      const advice = 'Update the extension to open it. It is left as it is.';
      this.report(`${this.format.label} came from a newer version of Simp City. ${advice}`);
      return true;
    }
    return this.quarantineIfDamaged();
  }

  /** Replaces the value, or with undefined removes it. Reports a failure, and tells whether all went well. */
  async write(value: Value | undefined): Promise<boolean> {
    try {
      await this.set(value);
      return true;
    } catch (error) {
      this.report(`${this.format.label} could not be written: ${reasonOf(error)}`);
      return false;
    }
  }

  /** For a value that goes with a running game, whose own message tells of a failure. */
  writeQuietly(value: Value): void {
    this.set(value).catch(() => {});
  }

  /** Like `write`, but after a failure the old value is back, so that the new one cannot pass for stored. */
  async writeOrRevert(value: Value | undefined): Promise<boolean> {
    this.quarantineIfDamaged();
    const old = this.store.get(this.key);
    const isWritten = await this.write(value);
    if (!isWritten) this.store.set(this.key, old).catch(() => {});
    return isWritten;
  }

  private set(value: Value | undefined): Promise<void> {
    this.quarantineIfDamaged();
    const data = value === undefined ? undefined : this.format.toData(value);
    if (value !== undefined) this.parsed = { text: formatJson(data), result: ok(value) };
    return this.store.set(this.key, data);
  }

  private get isNewer(): boolean {
    return versionOf(this.store.get(this.format.key)) > this.format.version;
  }

  /** A newer version's value stays where that version will look for it, and this one uses a key beside it. */
  private get key(): string {
    return this.isNewer ? `${this.format.key}.v${this.format.version}` : this.format.key;
  }

  private parse(): Result<Value> | undefined {
    const data = this.store.get(this.key);
    if (data === undefined) return undefined;
    const text = formatJson(data);
    if (this.parsed?.text === text) return this.parsed.result;
    const result = this.format.parse(data);
    const damage = `${this.format.label} is damaged, and has been kept aside.`;
    this.parsed = { text, result: result.ok ? result : refuse('damaged', `${damage} ${result.message}`) };
    return this.parsed.result;
  }

  private quarantineIfDamaged(): boolean {
    const result = this.parse();
    if (!result || result.ok) return false;
    const { store, key } = this;
    let number = 1;
    while (store.get(`${QUARANTINED_PREFIX}${key}.${number}`) !== undefined) number++;
    const move = [
      store.set(`${QUARANTINED_PREFIX}${key}.${number}`, store.get(key)),
      store.set(key, undefined),
    ];
    // A failure needs no message: the damaged value is still stored, and the move is tried again.
    void Promise.allSettled(move);
    this.report(result.message);
    return true;
  }
}
