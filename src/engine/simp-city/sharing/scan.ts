// Finds the codes in pasted text, whatever their case, spacing or surroundings.
import { ok, refuse, type Result } from '../../result';
import type { CodedDeal } from '../deal';
import { takeDeal, takeTwist } from './deal-fields';
import { digitOf, GROUP_LENGTH, unpackFields } from './digits';
import { PLAIN_LENGTH, unpackPlainDeal } from './plain-code';
import { CUT_SHORT, MISTYPED, UNKNOWN_RULES, WRONG_LENGTH } from './refusals';
import { takeResult, type ReplayedResult } from './result-fields';

export const VERSIONS = { plain: 1, full: 2, result: 3 } as const;

export interface CodeContent {
  readonly deal: CodedDeal;
  /** Only in a result code. */
  readonly result?: ReplayedResult;
}

export interface FoundCode {
  /** Where it starts in the tidied text. */
  readonly index: number;
  readonly content: Result<CodeContent>;
}

/** Undoes what chat programs and keyboards do to a code: other dashes, wide letters and invisible characters. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/gu, ' ')
    .replace(/[\p{Pd}\u2212\u30fc]+/gu, '-');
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
  return result.ok && fields.isSpent()
    ? ok({ deal: result.value.deal, result: result.value })
    : UNKNOWN_RULES;
}

/** Everything in tidied text that starts as a code does, read or refused, in order. */
export function* scanCodes(text: string): Iterable<FoundCode> {
  let endOfLastCode = 0;
  for (const { 0: start, 1: mark, index } of text.matchAll(/(?<![A-Z0-9])S[ -]*C[ -]*([0-9IL])/g)) {
    // A group of a long code can itself begin with "SC1".
    if (index < endOfLastCode) continue;
    const version = digitOf(mark);
    if (version < VERSIONS.plain || version > VERSIONS.result) {
      const message = `That code starts with SC${mark}, so it is mistyped or needs a newer Simp City.`;
      yield { index, content: refuse('version', message) };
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
    yield { index, content };
  }
}
