// Moves the records of format 1 out of `globalState` and into the log.
import * as v from 'valibot';
import { QUARANTINED, keepFirst, type Entry, type EntryType } from '../log/entries';
import { formatJson, hashOf, versionOf } from '../json';
import type { Log } from '../log/log';
import { QUARANTINED_PREFIX } from '../values/stored-value';
import type { KeyValueStore } from '../values/write-queue';

/** What a migration works with. The same data always gives the same entries, so no window counts any twice. */
export interface Converter {
  /** The data as the schema's type. If it does not fit, it alone is set aside. */
  read<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T | undefined;
  add<Data extends object>(type: EntryType<Data>, id: string, data: Data): void;
  /** Adds a count that has no ID of its own. It adds up with those from other machines. */
  addTotal<Data extends object>(type: EntryType<Data>, data: Data): void;
}

/** Turns the value under one key of `globalState` into entries. */
export interface Migration {
  readonly key: string;
  convert(data: unknown, converter: Converter): void;
}

/** The hash of values that have been moved. A window with a stale memento may put them back, even after a clearing. */
export const MIGRATED: EntryType = {
  kind: 'migrated',
  schema: v.object({}),
  merge: keepFirst,
  isPermanent: true,
};

export interface Migrated {
  /** To be removed from the memento once the log is written. */
  readonly keys: readonly string[];
  readonly damaged: number;
}

/** Adds the old values to a loaded log, along with those that format 1 set aside whole for one bad entry. */
export function migrate(store: KeyValueStore, log: Log, migrations: readonly Migration[]): Migrated {
  const keys = store.keys().sort();
  const found = migrations.flatMap((migration) =>
    keys
      .filter((key) => key === migration.key || key.startsWith(`${QUARANTINED_PREFIX}${migration.key}.`))
      .map((key) => ({ key, migration, data: store.get(key) }))
      .filter(({ data }) => versionOf(data) <= 1),
  );
  const source = hashOf(formatJson(found.map(({ data }) => data)));
  const entries: Entry[] = [];
  const converter: Converter = {
    read(schema, data) {
      const parsed = v.safeParse(schema, data, { abortEarly: true });
      if (parsed.success) return parsed.output;
      const text = formatJson(data ?? null);
      converter.add(QUARANTINED, hashOf(text), { text });
      return undefined;
    },
    add: ({ kind }, id, data) => void entries.push({ kind, id, at: entries.length, ...data }),
    addTotal: (type, data) => converter.add(type, `${source}.${entries.length}`, data),
  };

  if (found.length > 0 && !log.get(MIGRATED, source)) {
    for (const { migration, data } of found) migration.convert(data, converter);
    converter.add(MIGRATED, source, {});
    for (const entry of entries) log.import(entry);
  }
  return {
    keys: found.map(({ key }) => key),
    damaged: entries.filter(({ kind }) => kind === QUARANTINED.kind).length,
  };
}
