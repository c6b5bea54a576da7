// Finds the codes in pasted text, whatever their case, spacing or surroundings.
import { ok, refuse, type Result } from '../../result';
import { t } from '../../words';
import type { CodedDeal } from '../deal';
import { takeDeal, takeTwist } from './deal-fields';
import { digitOf, formatDigits, GROUP_LENGTH, unpackFields } from './digits';
import { PLAIN_LENGTH, unpackPlainDeal } from './plain-code';
import { CUT_SHORT, MISTYPED, UNKNOWN_RULES, WRONG_LENGTH } from './refusals';
import { takeResult, type CodedResult, type ReplayedResult } from './result-fields';

export const VERSIONS = { plain: 1, full: 2, result: 3, signedResult: 4 } as const;

/** A result that says who made it has a version of its own, so that an older Simp City asks to be updated. */
export const resultVersion = ({ player }: CodedResult): number =>
  player === undefined ? VERSIONS.result : VERSIONS.signedResult;

export interface CodeContent {
  readonly deal: CodedDeal;
  /** Only in a result code. */
  readonly result?: ReplayedResult;
}

export interface FoundCode {
  /** Where it starts in the text. */
  readonly index: number;
  readonly version: number;
  /** A good code as it was first written, or the start of a bad one. */
  readonly code: string;
  readonly content: Result<CodeContent>;
}

/** How much of a bad code is quoted: its version and two groups. */
const QUOTED_LENGTH = 15;
/** Spaces, invisible characters, and the marks that quoting and Markdown put inside a wrapped code. */
const GAP = /[\s\p{Cf}>|\\*_`]/u;
const DASH = /[\p{Pd}\u2212\u30fc]/u;

/**
 * Undoes what chat programs and keyboards do to a code, and leaves every character in its place.
 * Each is normalised alone, as normalising a run of combining marks takes quadratic time.
 */
function tidy(text: string): string {
  return text.replace(/[^A-Z0-9 -]/gu, (character) => {
    const plain = character.normalize('NFKC').toUpperCase();
    const tidied = /^[A-Z0-9]$/.test(plain)
      ? plain
      : DASH.test(plain)
        ? '-'
        : GAP.test(character)
          ? ' '
          : '?';
    return tidied.padEnd(character.length);
  });
}

/** The next `count` digits and where they end, unless the text runs out first or runs straight on. */
function readDigits(
  text: string,
  from: number,
  count: number,
): { digits: number[]; end: number } | undefined {
  const next = /[ -]*([A-Z0-9])/y;
  const digits: number[] = [];
  next.lastIndex = from;
  while (digits.length < count) {
    const found = next.exec(text);
    if (!found) return undefined;
    digits.push(digitOf(found[1]));
  }
  return /[A-Z0-9]/.test(text.charAt(next.lastIndex)) ? undefined : { digits, end: next.lastIndex };
}

function lengthOf(version: number, text: string, from: number): number {
  if (version === VERSIONS.plain) return PLAIN_LENGTH;
  const first = /[ -]*([A-Z0-9])/y;
  first.lastIndex = from;
  return GROUP_LENGTH * Math.max(1, digitOf(first.exec(text)?.[1] ?? '0'));
}

function decode(version: number, digits: readonly number[]): Result<CodeContent> {
  if (digits.includes(-1)) return MISTYPED;
  const asDeal = (deal: Result<CodedDeal>): Result<CodeContent> =>
    deal.ok ? ok({ deal: deal.value }) : deal;
  if (version === VERSIONS.plain) return asDeal(unpackPlainDeal(digits));
  const fields = unpackFields(digits);
  if (!fields) return MISTYPED;
  if (version === VERSIONS.full) {
    const plain = takeDeal(fields.take);
    const content = asDeal(plain.ok ? takeTwist(plain.value, fields.take) : plain);
    return fields.isSpent() ? content : UNKNOWN_RULES;
  }
  const result = takeResult(fields.take);
  if (!result.ok || !fields.isSpent()) return UNKNOWN_RULES;
  // The check does not cover the version.
  return version === resultVersion(result.value)
    ? ok({ deal: result.value.deal, result: result.value })
    : MISTYPED;
}

/** Everything in a text that starts as a code does, read or refused, in order. */
export function* scanCodes(pasted: string): Iterable<FoundCode> {
  const text = tidy(pasted);
  let endOfLastCode = 0;
  for (const { 0: start, 1: mark, index } of text.matchAll(/(?<![A-Z0-9])S[ -]*C[ -]*([0-9IL])/g)) {
    // A group of a long code can itself begin with "SC1".
    if (index < endOfLastCode) continue;
    const version = digitOf(mark);
    const [quoted] = text.slice(index, index + QUOTED_LENGTH).split(/[ ?]/);
    if (version < VERSIONS.plain || version > VERSIONS.signedResult) {
      const message = t`That code starts with SC${mark}, so it is mistyped or needs a newer Simp City.`;
      yield { index, version, code: quoted, content: refuse('version', message) };
      continue;
    }
    const from = index + start.length;
    const body = readDigits(text, from, lengthOf(version, text, from));
    const content = body
      ? decode(version, body.digits)
      : version === VERSIONS.plain
        ? WRONG_LENGTH
        : CUT_SHORT;
    if (body && content.ok) endOfLastCode = body.end;
    yield { index, version, code: body && content.ok ? formatDigits(version, body.digits) : quoted, content };
  }
}
