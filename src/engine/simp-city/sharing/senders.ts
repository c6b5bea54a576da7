// Who made a result: the name that it is signed with, or for the older form a "Name:" at the start of its line.
import { MOST_CODE_UNITS, parseName } from './player-name';

/** Prose hardly uses these brackets, and neither Markdown nor any chat program changes them. */
const SIGNATURE = /‹([^‹›]+)›[^\p{L}\p{N}]{0,20}$/u;
/** Some programs copy 🦊 as :fox_face:. */
const SHORT_NAME = /:[a-z][a-z0-9_+-]{1,40}:/g;

/** How the older form begins. No version writes it any more, so it never changes. */
const OLDER_TITLE = /simp\s+city\s+·/gi;
const TIME = String.raw`\p{Nd}[:.]\p{Nd}{2}`;
const STAMPS = [
  // [09:14, 21/12/2026]
  String.raw`[[(][^\])]*${TIME}[^\])]*[\])](?: -)?`,
  // 21/12/2026, 9:14 a. m. -
  String.raw`\p{Nd}.{0,30}${TIME}[^:]{0,16}? [-–]`,
  // 9:14 AM
  String.raw`[\p{Nd}/.,: -]*${TIME}(?: ?[ap]\.? ?m\.?)?`,
];
const HEADING = new RegExp(String.raw`^(?:(?:${STAMPS.join('|')}) )?([^:]+):[ \x60]*$`, 'iu');
/** "beat this:" and "@Piet:" are said by the sender, and do not name them. */
const NO_NAME = /^\p{Ll}+ | \p{Ll}+$|^@/u;

/** A name as it stands before a code. */
export function formatSignature(name: string): string {
  return `‹${name.replace(/\s+/g, ' ').replaceAll('‹', '<').replaceAll('›', '>')}›`;
}

/** The name in the signature that ends the text before a code. */
export function signedName(before: string): string | null {
  const signed = SIGNATURE.exec(before)?.[1];
  if (signed === undefined) return null;
  const name = onOneLine(signed);
  return checked(name.replace(SHORT_NAME, '')) ?? checked(name);
}

/** The name that heads a result of the older form, given the text before its code. */
export function headingName(before: string): string | null {
  const title = [...before.matchAll(OLDER_TITLE)].at(-1)?.index;
  // That form has no colon, so one after its title belongs to a later message.
  const isOwnTitle = title !== undefined && !before.slice(title).replace(SHORT_NAME, '').includes(':');
  const above = isOwnTitle ? before.slice(0, title) : before;
  const lineStart = above.lastIndexOf('\n');
  if (lineStart < 0 || above.length - lineStart > MOST_CODE_UNITS) return null;
  const name = HEADING.exec(onOneLine(above.slice(lineStart)))?.[1];
  return name === undefined || NO_NAME.test(name) ? null : checked(name);
}

/** Undoes quoting and wrapping, and drops invisible marks but for the joiners that emoji and some scripts need. */
function onOneLine(text: string): string {
  return text
    .replace(/[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu, '')
    .replace(/\n[\s>|]*/g, ' ')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

function checked(text: string): string | null {
  const name = parseName(text);
  return name.ok ? name.value.normalize() : null;
}
