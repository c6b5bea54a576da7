// The entries of the log: what all of them have, and the kinds that storage itself uses.
import * as v from 'valibot';
import { countSchema } from '../json';

export const entrySchema = v.object({
  kind: v.string(),
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(100)),
  /** Orders entries, and does nothing else. It is the time of writing, raised above any other with that ID. */
  at: countSchema,
});

export type Entry<Data = object> = v.InferOutput<typeof entrySchema> & Data;

/** A kind of entry. To change its shape, add a new kind: every version keeps the kinds that it does not know. */
export interface EntryType<Data extends object = object> {
  readonly kind: string;
  readonly schema: v.GenericSchema<unknown, Data>;
  /** What two entries with one ID come to. Windows read entries in any order, which must not matter. */
  merge(earlier: Entry<Data>, later: Entry<Data>): Entry<Data>;
  /** Whether Clear Records leaves it. */
  readonly isPermanent?: boolean;
  /** Whether it is true of this installation alone, and so is not exported. */
  readonly isLocal?: boolean;
  /** Whether it came from someone else, and so is the first to be left out of a backup that is full. */
  readonly isShared?: boolean;
}

/** Declares a kind of entry. Unless it is given a `merge`, it is a fact that is settled once, and the first counts. */
export function entryType<Data extends object>(
  kind: string,
  schema: v.GenericSchema<unknown, Data>,
  traits: Partial<EntryType<NoInfer<Data>>> = {},
): EntryType<Data> {
  return { kind, schema, merge: (first) => first, ...traits };
}

/** The `merge` of a note that can be changed, such as a name. */
export const keepLast = <T>(_: T, later: T): T => later;

/** Orders entries by time. A tie is broken by content, so that every window agrees. */
export const byTime = (one: Entry, other: Entry): number =>
  one.at - other.at || (JSON.stringify(one) < JSON.stringify(other) ? -1 : 1);

/** Data that could not be read, under its hash. */
export const QUARANTINED = entryType('aside', v.object({ text: v.string() }));
