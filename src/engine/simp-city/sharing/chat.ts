// Reads a pasted chat: every result in it, replayed, with who sent it.
import { ok, refuse, type Result } from '../../result';
import { formatCode, type CodedDeal, type ReplayedResult } from './code';
import { NO_CODE } from './refusals';
import { scanCodes, tidy } from './scan';
import { chatLines, type ChatLine } from './senders';

export const LONGEST_CHAT = 100_000;
/** Each code is replayed, so this bounds the wait. */
const MOST_CODES = 1000;
/** How much of a bad code is quoted: its version and two groups. */
const QUOTED_LENGTH = 15;

export interface Rival extends ReplayedResult {
  /** The sender as the chat wrote it, at most 20 characters. It is untrusted text. */
  readonly name: string | null;
}

export interface BadCode {
  readonly name: string | null;
  /** How it starts. */
  readonly code: string;
  /** Names the code, its sender and what is wrong with it. */
  readonly message: string;
}

export interface Chat {
  /** The deal to play: that of the last result, or with no result, of the first good code. */
  readonly deal: CodedDeal;
  /** For every deal, in the order sent. One that is repeated or quoted counts once. */
  readonly results: readonly Rival[];
  readonly badCodes: readonly BadCode[];
}

/** "SC2" may be another game's name and "scissors" a word, so only what goes on like a code is called a bad one. */
const LIKE_A_CODE = /^SC(?:[0-9IL]-[A-Z0-9]{5}(?![A-Z0-9])|\d-[A-Z0-9]+-|\d[A-Z0-9]{9})/;

/** Leaves out what its sender sent before, and quotations of what is there anyway. */
function withoutRepeats<T>(items: readonly { item: T; key: string; line: ChatLine }[]): T[] {
  const originals = new Set(items.filter(({ line }) => !line.isQuoted).map(({ key }) => key));
  const seen = new Set<string>();
  return items.flatMap(({ item, key, line }) => {
    const identity = line.isQuoted ? key : `${key} ${line.sender}`;
    if (seen.has(identity) || (line.isQuoted && originals.has(key))) return [];
    seen.add(identity);
    return [item];
  });
}

/** Finds the codes in a chat, one shared result or a bare code. It is refused only when none of them is good. */
export function parseChat(text: string): Result<Chat> {
  if (text.length > LONGEST_CHAT) {
    return refuse('too-long', 'That text is over 100,000 characters long. Paste a shorter part of the chat.');
  }
  const lines = chatLines(text);
  // The lines are scanned as one, since a code may be wrapped.
  const texts = lines.map((line) => `${tidy(line.text)} `);
  const whole = texts.join('');
  const results = [];
  const badCodes = [];
  let firstDeal: CodedDeal | undefined;
  let nearest = NO_CODE;
  let [lineIndex, lineEnd] = [-1, 0];
  for (const { index, content } of scanCodes(whole)) {
    while (index >= lineEnd) lineEnd += texts[++lineIndex].length;
    const line = lines[lineIndex];
    const name = line.sender;
    if (content.ok) {
      const { deal, result } = content.value;
      firstDeal ??= deal;
      if (result)
        results.push({ item: { ...result, name }, key: `${formatCode(deal)} ${result.moves.join()}`, line });
      if (results.length > MOST_CODES) {
        return refuse('too-many', 'That text has over 1,000 results. Paste a shorter part of the chat.');
      }
      continue;
    }
    if (nearest.code !== 'mistyped') nearest = content;
    const [code] = whole.slice(index, index + QUOTED_LENGTH).split(/[^A-Z0-9-]/);
    if (!LIKE_A_CODE.test(code)) continue;
    const subject = `${name === null ? 'The' : `${name}’s`} code ${code}…`;
    badCodes.push({
      item: { name, code, message: content.message.replace('That code', () => subject) },
      key: code,
      line,
    });
  }
  const rivals = withoutRepeats(results);
  const deal = rivals.at(-1)?.deal ?? firstDeal;
  return deal ? ok({ deal, results: rivals, badCodes: withoutRepeats(badCodes) }) : nearest;
}
