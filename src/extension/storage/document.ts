// A stored object with a schema and an empty value, changed by reading, merging and writing in one go.
import * as v from 'valibot';
import { validate } from '../../engine/validate';
import { Slot, type Report } from './slot';
import type { Store } from './store';

export interface DocumentFormat<T> {
  readonly key: string;
  readonly label: string;
  readonly schema: v.GenericSchema<unknown, T>;
  readonly empty: T;
}

export const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

export class Document<T extends { readonly version: number }> {
  private readonly slot: Slot<T>;
  private readonly empty: T;

  constructor(store: Store, { key, label, schema, empty }: DocumentFormat<T>, report: Report) {
    const parse = (data: unknown): ReturnType<typeof validate<T>> => validate(schema, data);
    this.slot = new Slot(
      store,
      { key, label, version: empty.version, parse, make: (value) => value },
      report,
    );
    this.empty = empty;
  }

  read(): T {
    return this.slot.read() ?? this.empty;
  }

  /** Reads afresh, since another window may have written since. A failure goes to `report`, if given. */
  change(edit: (current: T) => T, report?: Report): void {
    void this.slot.write(edit(this.read()), report);
  }
}
