// The file of Export Records and Import Records: a heading line, then the log's entries, one a line.
import * as v from 'valibot';
import { ok, refuse, type Refusal, type Result } from '../../../engine/result';
import { CLEARING, type Entry } from './entries';
import { hashOf, parseJson } from '../json';
import type { Log } from './log';

export const LARGEST_FILE_BYTES = 50_000_000;

const FORMAT = 'simp-city-records';
const VERSION = 1;
const headingSchema = v.object({ format: v.literal(FORMAT), version: v.number(), hash: v.unknown() });

const refuseFile = (code: string, reason: string): Refusal => refuse(code, `${reason} Nothing was imported.`);

export const TOO_LARGE = refuseFile('too-large', 'That file is over 50 MB, so it is not a file of records.');

/** The whole log as one text. */
export function formatRecordsFile(log: Log): string {
  const body = log.export().join('\n');
  return `${JSON.stringify({ format: FORMAT, version: VERSION, hash: hashOf(body) })}\n${body}\n`;
}

/** The entries of a file, as they were written, if every one of them is sound. */
export function parseRecordsFile(log: Log, text: string): Result<Entry[]> {
  // Trimming also removes a byte-order mark.
  const [first, ...lines] = text.trim().split(/\r?\n/);
  const heading = parseJson(first);
  if (!v.is(headingSchema, heading))
    return refuseFile('foreign', 'That file was not made by Export Records.');
  if (heading.version > VERSION)
    return refuseFile('newer', 'That file came from a newer Simp City. Update the extension to import it.');
  if (heading.hash !== hashOf(lines.join('\n')))
    return refuseFile('damaged', 'That file is damaged: it has been cut short or changed since it was made.');

  const entries = lines.map(parseJson);
  const bad = entries.findIndex((entry) => !log.parse(entry).ok);
  if (bad >= 0) return refuseFile('damaged', `That file is damaged at line ${bad + 2}.`);
  return ok((entries as Entry[]).filter(({ kind }) => kind !== CLEARING.kind));
}
