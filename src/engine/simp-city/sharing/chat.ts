// Reads pasted text: every result in it, replayed, with the name that it came with.
import { ok, refuse, type Result } from '../../result';
import { t } from '../../words';
import type { CodedDeal, ReplayedResult } from './code';
import { parseSignature } from './player-name';
import { NO_CODE } from './refusals';
import { scanCodes, VERSIONS } from './scan';

export const LONGEST_CHAT = 100_000;
/** Each code is replayed, so this bounds the wait. */
const MOST_CODES = 1000;

export interface PastedResult extends ReplayedResult {
  /** It is untrusted text. */
  readonly name: string | null;
}

export interface BadCode {
  readonly name: string | null;
  /** How it starts. */
  readonly code: string;
  /** Why it was refused. */
  readonly message: string;
}

export interface Chat {
  /** The deal to play: that of the last result, or with no result, of the first good code. */
  readonly deal: CodedDeal;
  /** For every deal, in the order sent. This and the next list one that is repeated or quoted once. */
  readonly results: readonly PastedResult[];
  readonly badCodes: readonly BadCode[];
}

/** "SC2" may be another game's name and "scissors" a word, so only what goes on like a code is called a bad one. */
const LIKE_A_CODE = /^SC(?:[0-9IL]-[A-Z0-9]{5}(?![A-Z0-9])|\d-[A-Z0-9]+-|\d[A-Z0-9]{9})/;

/** A name between its marks, and what separates it from the code that it signs. */
const SIGNATURE = /‹([^‹›]+)›[^\p{L}\p{N}‹]{0,20}(?=[SsＳｓ])/gu;

/** Finds the codes in a chat, one shared result or a bare code. It is refused only when none of them is good. */
export function parseChat(pasted: string): Result<Chat> {
  if (pasted.length > LONGEST_CHAT) {
    return refuse(
      'too-long',
      t`That text is over 100,000 characters long. Paste a shorter part of the chat.`,
    );
  }
  // Names are blanked out, so that none is taken for a code. Each is kept by where its code starts.
  const names = new Map<number, string>();
  const text = pasted.replace(SIGNATURE, (whole, signed: string, at: number) => {
    const name = parseSignature(signed);
    if (name !== null) names.set(at + whole.length, name);
    return name === null ? whole : '?'.repeat(whole.length);
  });
  const results = new Map<string, PastedResult>();
  const badCodes = new Map<string, BadCode>();
  let firstDeal: CodedDeal | undefined;
  let nearest = NO_CODE;
  let count = 0;
  for (const { index, version, code, content } of scanCodes(text)) {
    if (!content.ok && nearest.code !== 'mistyped') nearest = content;
    if (!content.ok && !LIKE_A_CODE.test(code)) continue;
    const name = (version === VERSIONS.signedResult && names.get(index)) || null;
    if (!content.ok) {
      keepNamed(badCodes, code, { name, code, message: content.message });
      continue;
    }
    const { deal, result } = content.value;
    firstDeal ??= deal;
    if (result) keepNamed(results, code, { ...result, name });
    if (++count > MOST_CODES) {
      return refuse('too-many', t`That text has over 1,000 results. Paste a shorter part of the chat.`);
    }
  }
  const deal = [...results.values()].at(-1)?.deal ?? firstDeal;
  return deal ? ok({ deal, results: [...results.values()], badCodes: [...badCodes.values()] }) : nearest;
}

/** Copies of one code can differ in their names. The one that sorts last is kept, so that order does not matter. */
function keepNamed<T extends { name: string | null }>(items: Map<string, T>, code: string, item: T): void {
  if ((item.name ?? '') >= (items.get(code)?.name ?? '')) items.set(code, item);
}
