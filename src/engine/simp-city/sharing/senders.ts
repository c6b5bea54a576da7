// Works out who wrote each line of a pasted chat, from the headings that chat and mail programs copy.

export interface ChatLine {
  /** Without its quotation marks at the start. */
  readonly text: string;
  readonly sender: string | null;
  readonly isQuoted: boolean;
}

/** As long as a high score's name. */
const LONGEST_NAME = 20;
/** A heading is looked for only this far into a line, which also bounds the patterns' work. */
const LONGEST_HEADING = 120;

const TIME = String.raw`\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?`;
const DAY = String.raw`(?:\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?|today|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day)`;
const STAMP = String.raw`[\[(]?(?:${DAY},? (?:at )?)?${TIME}[\])]?`;
const NAME = String.raw`([^:]{1,60}?)`;
const pattern = (source: string): RegExp => new RegExp(source, 'iu');

const TIMED_HEADINGS = [
  // 10:32 <ada> hello
  pattern(`^${STAMP} <([^>]{1,60})>(?: |$)`),
  // [25/12/2026, 10:32] Ada: hello
  pattern(`^${STAMP}(?: -)? ${NAME}:(?: |$)`),
  // [10:32] Ada
  pattern(`^(?=\\[)${STAMP} ${NAME}$`),
  // Ada 10:32 AM, or Ada — Today at 10:32, or Ada (10:32): hello. A sentence that ends "at 10:32" is none of these.
  pattern(`^${NAME}(?:,| [—–-])?(?<! (?:at|by|until|till|before|after|around)) ${STAMP}(?:$|:(?: |$))`),
];
const LONE_STAMP = pattern(`^${STAMP}$`);
/** Some programs put the name on a line of its own, above the time. A code there ends the message before. */
const WHOLE_LINE = pattern(`^(?!.*SC\\d-)${NAME}$`);
const PLAIN_HEADINGS = [
  pattern('^<([^>]{1,60})>(?: |$)'),
  pattern(`^(?!(?:play )?(?:this )?deal:)${NAME}:(?: |$)`),
];
/** It names the writer of the quotation that follows. */
const MAIL_HEADING = pattern(`^(?:on .*${TIME},? )?${NAME}(?: <[^>]*>)? wrote:$`);

function nameIn(heading: string, patterns: readonly RegExp[]): string | undefined {
  const found = patterns.map((each) => each.exec(heading)?.[1]).find((name) => name !== undefined);
  return found && [...found.trim()].slice(0, LONGEST_NAME).join('').trim();
}

/** Each line of a chat with its writer, where a heading tells. */
export function chatLines(chat: string): ChatLine[] {
  const lines = chat.split(/\r\n|[\n\r\u2028\u2029]/).map((line) => {
    // The zero-width joiner is kept, since emoji in names need it.
    const visible = line.replace(/\s+/g, ' ').replace(/(?!\u200d)[\p{Cf}\p{Cc}]/gu, '');
    const [quotes] = /^[ >|]*/.exec(visible) ?? [''];
    const text = visible.slice(quotes.length).trim();
    return { text, heading: text.slice(0, LONGEST_HEADING), depth: quotes.replaceAll(' ', '').length };
  });
  const timedNames = lines.map(({ heading }, at) => {
    const isAboveStamp = LONE_STAMP.test(lines[at + 1]?.heading ?? '');
    return LONE_STAMP.test(heading)
      ? undefined
      : nameIn(heading, isAboveStamp ? [...TIMED_HEADINGS, WHOLE_LINE] : TIMED_HEADINGS);
  });
  // Where messages carry times, a line such as "beat this: …" is no heading, unless it is quoted from elsewhere.
  const timedDepths = new Set(lines.filter((_, at) => timedNames[at]).map(({ depth }) => depth));

  const sendersByDepth = new Map<number, string>();
  return lines.map(({ text, heading, depth }, at) => {
    const quoted = nameIn(heading, [MAIL_HEADING]);
    const name = timedNames[at] ?? (timedDepths.has(depth) ? undefined : nameIn(heading, PLAIN_HEADINGS));
    if (quoted) sendersByDepth.set(depth + 1, quoted);
    else if (name) sendersByDepth.set(depth, name).delete(depth + 1);
    return { text, sender: sendersByDepth.get(depth) ?? null, isQuoted: depth > 0 };
  });
}
