// The file of Export Records and Import Records: a heading line, then the log's entries, one a line.
import * as v from 'valibot';
import { ok, refuse, type Refusal, type Result } from '../../../engine/result';
import { sentences, t } from '../../../engine/words';
import { hashOf, parseJson } from '../json';
import { upgradeLines } from '../legacy/lines';
import type { Log } from './log';

/** Far above any entry, and little enough to parse safely. */
const LONGEST_LINE = 1_000_000;
const LONGEST_HEADING = 1000;
const FORMAT = 'simp-city-records';
const VERSION = 2;
const headingSchema = v.object({ format: v.literal(FORMAT), version: v.number(), hash: v.unknown() });

const refuseFile = (code: Refusal['code'], reason: string): Refusal =>
  refuse(code, sentences(reason, t`Nothing was imported.`));

/** The whole log as one text. */
export function formatRecordsFile(log: Log): string {
  const body = [...log.lines].flatMap(([line, entry]) => (log.typeOf(entry)?.isLocal ? [] : line)).join('\n');
  return `${JSON.stringify({ format: FORMAT, version: VERSION, hash: hashOf(body) })}\n${body}\n`;
}

/** The lines of a file, as they were written, if every one of them is sound. Blank lines and spaces do not matter. */
export function parseRecordsFile(log: Log, text: string): Result<string[]> {
  // Lines are found one at a time, so that a file is refused at its first bad one. `\S` skips a byte-order mark.
  const found = text.matchAll(/\S[^\r\n]*/g);
  const heading = parseJson(found.next().value?.[0].slice(0, LONGEST_HEADING) ?? '');
  if (!v.is(headingSchema, heading))
    return refuseFile('foreign', t`That file was not made by Export Records.`);
  if (heading.version > VERSION)
    return refuseFile('newer', t`That file came from a newer Simp City. Update the extension to import it.`);

  const upgrade = heading.version < VERSION ? upgradeLines : (same: string[]) => same;
  const lines: string[] = [];
  for (const { 0: untrimmed, index } of found) {
    const line = untrimmed.trimEnd();
    if (line.length > LONGEST_LINE || !upgrade([line]).every((each) => log.parse(parseJson(each)).ok))
      return refuseFile('damaged', t`That file is damaged at line ${lineNumberAt(text, index)}.`);
    lines.push(line);
  }
  if (heading.hash !== hashOf(lines.join('\n')))
    return refuseFile(
      'damaged',
      t`That file is damaged: it has been cut short or changed since it was made.`,
    );
  return ok(upgrade(lines));
}

function lineNumberAt(text: string, index: number): number {
  let number = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1)) number++;
  return number;
}
