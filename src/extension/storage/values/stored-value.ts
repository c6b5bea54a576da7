// One stored value: validated when read, and never overwritten while it is unreadable.
import type * as v from 'valibot';
import { ok, refuse, type Result } from '../../../engine/result';
import { validate } from '../../../engine/validate';
import { sentences, t } from '../../../engine/words';
import type { Report } from '../backend';
import { formatVersionOf } from '../json';
import type { ValueStore } from './value-store';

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
  private parsed?: { readonly data: unknown; readonly result: Result<Value> };

  constructor(
    private readonly store: ValueStore,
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
      this.report(
        t`${this.format.label} came from a newer version of Simp City. Update the extension to open it. It is left as it is.`,
      );
      return true;
    }
    return this.quarantineIfDamaged();
  }

  /** Replaces the value, or with undefined removes it. */
  write(value: Value | undefined): void {
    this.quarantineIfDamaged();
    const data = value === undefined ? undefined : this.format.toData(value);
    if (value !== undefined) this.parsed = { data, result: ok(value) };
    this.store.set(this.key, data);
  }

  /** Removes the value and its files, where no copy could bring an older one back. */
  forget(): void {
    this.store.forget(this.key);
  }

  private get isNewer(): boolean {
    return formatVersionOf(this.store.get(this.format.key)) > this.format.version;
  }

  /** A newer version's value stays where that version will look for it, and this one uses a key beside it. */
  private get key(): string {
    return this.isNewer ? `${this.format.key}.v${this.format.version}` : this.format.key;
  }

  private parse(): Result<Value> | undefined {
    const data = this.store.get(this.key);
    if (data === undefined) return undefined;
    if (this.parsed?.data === data) return this.parsed.result;
    const result = this.format.parse(data);
    const damage = t`${this.format.label} is damaged, and has been kept aside.`;
    this.parsed = { data, result: result.ok ? result : refuse('damaged', sentences(damage, result.message)) };
    return this.parsed.result;
  }

  private quarantineIfDamaged(): boolean {
    const result = this.parse();
    if (!result || result.ok) return false;
    const { store, key } = this;
    let number = 1;
    while (store.get(`${QUARANTINED_PREFIX}${key}.${number}`) !== undefined) number++;
    store.set(`${QUARANTINED_PREFIX}${key}.${number}`, store.get(key));
    store.set(key, undefined);
    this.report(result.message);
    return true;
  }
}
