// The entries of the log: what all of them have, and the kinds that the log itself uses.
import * as v from 'valibot';
import { countSchema } from '../json';

export const entrySchema = v.object({
  kind: v.string(),
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(100)),
  /** Orders entries. It is the time of writing, raised above that of any entry that is only a little ahead. */
  at: countSchema,
  /** For an entry that was added after a clearing but is dated before it: the `at` of that clearing. */
  restored: v.optional(countSchema),
});

export type Entry<Data = object> = v.InferOutput<typeof entrySchema> & Data;

/** A kind of entry. To change its shape, add a new kind: every version keeps the kinds that it does not know. */
export interface EntryType<Data extends object = object> {
  readonly kind: string;
  readonly schema: v.GenericSchema<unknown, Data>;
  /** What two entries with one ID come to. Windows read entries in any order, which must not matter. */
  merge(earlier: Entry<Data>, later: Entry<Data>): Entry<Data>;
  /** The kind that it is a later shape of, and among whose entries it is found. */
  readonly extends?: string;
  /** Whether Clear Records leaves it. */
  readonly isPermanent?: boolean;
}

/** The `merge` of a fact that is settled once, such as a result. */
export const keepFirst = <T>(earlier: T): T => earlier;

/** The `merge` of a note that can be changed, such as a name. */
export const keepLast = <T>(_: T, later: T): T => later;

/** Hides every entry from before it, in every window and whenever it arrives. */
export const CLEARING: EntryType<{ ahead?: number[] }> = {
  kind: 'clearing',
  /** `ahead` has the `at` of each entry that it hides too, although a wrong clock dated that one later. */
  schema: v.object({ ahead: v.optional(v.array(countSchema)) }),
  merge: keepLast,
  isPermanent: true,
};

/** Data that could not be read, under its hash. */
export const QUARANTINED: EntryType<{ text: string }> = {
  kind: 'aside',
  schema: v.object({ text: v.string() }),
  merge: keepFirst,
};
