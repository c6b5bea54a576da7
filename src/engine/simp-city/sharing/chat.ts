// Reads pasted text: every result in it, replayed, with the name that it came with.
import { ok, refuse, type Result } from '../../result';
import { t } from '../../words';
import type { CodedDeal, ReplayedResult } from './code';
import { NO_CODE } from './refusals';
import { scanCodes, VERSIONS } from './scan';
import { headingName, signedName } from './senders';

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

/** Finds the codes in a chat, one shared result or a bare code. It is refused only when none of them is good. */
export function parseChat(pasted: string): Result<Chat> {
  if (pasted.length > LONGEST_CHAT) {
    return refuse(
      'too-long',
      t`That text is over 100,000 characters long. Paste a shorter part of the chat.`,
    );
  }
  const text = `\n${pasted.replace(/[\r\u2028\u2029]/g, '\n')}`;
  const results = new Map<string, PastedResult>();
  const badCodes = new Map<string, BadCode>();
  let firstDeal: CodedDeal | undefined;
  let nearest = NO_CODE;
  let [lastIndex, count] = [0, 0];
  for (const { index, version, code, content } of scanCodes(text)) {
    if (!content.ok && nearest.code !== 'mistyped') nearest = content;
    if (!content.ok && !LIKE_A_CODE.test(code)) continue;
    // Only the text since the last code is read, so no name passes from one result to the next.
    const before = text.slice(lastIndex, index);
    const name = version === VERSIONS.signedResult ? signedName(before) : headingName(before);
    lastIndex = index;
    if (!content.ok) {
      keepFirstNamed(badCodes, code, { name, code, message: content.message });
      continue;
    }
    const { deal, result } = content.value;
    firstDeal ??= deal;
    if (result) keepFirstNamed(results, code, { ...result, name });
    if (++count > MOST_CODES) {
      return refuse('too-many', t`That text has over 1,000 results. Paste a shorter part of the chat.`);
    }
  }
  const deal = [...results.values()].at(-1)?.deal ?? firstDeal;
  return deal ? ok({ deal, results: [...results.values()], badCodes: [...badCodes.values()] }) : nearest;
}

/** Whoever repeats or forwards a result does so after its maker sent it. */
function keepFirstNamed<T extends { name: string | null }>(
  items: Map<string, T>,
  code: string,
  item: T,
): void {
  if (!items.get(code)?.name) items.set(code, item);
}
