// What chat programs do to a message when a conversation is copied.

const SHORT_NAMES = {
  '🟩': ':large_green_square:',
  '🟡': ':large_yellow_circle:',
  '🔶': ':large_orange_diamond:',
  '🔻': ':small_red_triangle_down:',
  '👑': ':crown:',
  '🦊': ':fox_face:',
};

export const quote = (text) => text.replace(/^/gm, '> ');

/** Breaks lines after a space or a hyphen, as a mail program does. */
export const wrap = (text, width) =>
  text.replace(new RegExp(`(.{1,${width}})(?:(-)| |$\\n?)`, 'gmu'), '$1$2\n');

/** Each leaves a shared result readable. The headings name people who did not make it. */
export const MANGLINGS: Record<string, (text: string) => string> = {
  'a heading with a status': (text) => `Someone Else\n:palm_tree:  9:40 AM\n${text}\n2 replies`,
  'a follow-up message': (text) => `morning all\n9:15\n${text}`,
  'a time stamp and a name': (text) => `\u200e[25/12/2026, 09:14:02] Someone Else: ${text}`,
  quoting: (text) => `Someone Else wrote:\n${quote(text)}\nwell done!`,
  'wrapping inside a quotation': (text) => quote(quote(wrap(text, 12))),
  'being put on one line': (text) => `09:14 <someone> ${text.replaceAll('\n', ' ')} and so to work`,
  'a code block': (text) => `\`\`\`\n${text}\`\`\``,
  'bold and italic lines': (text) => wrap(text, 34).replace(/^.+$/gm, '**_$&_**'),
  'Markdown escapes': (text) => text.replace(/[-.]/g, '\\$&'),
  'emoji short names': (text) => text.replace(/./gu, (character) => SHORT_NAMES[character] ?? character),
  'Windows line ends and hard spaces': (text) => text.replaceAll('\n', '\r\n').replaceAll(' ', '\u00a0'),
};
