// Players' names: measured as a reader would count them, and written into shared text and read back.
import * as v from 'valibot';
import { ok, refuse, type Result } from '../../result';
import { t } from '../../words';

const MOST_CHARACTERS = 20;
/** Room for twenty of the longest emoji, but not for endless accents piled on one letter. */
const MOST_CODE_UNITS = 400;

/** A name as it is stored. */
export const nameSchema = v.pipe(v.string(), v.maxLength(MOST_CODE_UNITS));

/** Spaces, controls, and the letters and symbols that are drawn as nothing, such as U+3164 and U+2800. */
const BLANK = /^[\s\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]*$/u;

/** Accepts 1 to 20 visible characters in any script, as typed but for any blanks at either end. */
export function parseName(text: string): Result<string> {
  if (text.length > MOST_CODE_UNITS)
    return refuse('too-long', t`A name can have up to ${MOST_CHARACTERS} characters, and that is far more.`);
  const characters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  const isVisible = characters.map((character) => !BLANK.test(character));
  const name = characters.slice(isVisible.indexOf(true), isVisible.lastIndexOf(true) + 1);
  if (name.length === 0) return refuse('empty', t`That name is blank. Type one that can be seen.`);
  return name.length > MOST_CHARACTERS
    ? refuse(
        'too-long',
        t`A name can have up to ${MOST_CHARACTERS} characters, and that one has ${name.length}.`,
      )
    : ok(name.join(''));
}

/** The right-to-left scripts, and the controls that change the direction of text. */
const MAY_REORDER =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;

/** A name to join to other text, which its direction then cannot reorder. */
export const isolated = (name: string): string =>
  MAY_REORDER.test(name) ? `\u2068${name.replace(/\p{Bidi_Control}/gu, '')}\u2069` : name;

/** A name as it stands before a code. Prose hardly uses these marks, and no chat program changes them. */
export const formatSignature = (name: string): string =>
  `‹${isolated(name.replace(/\s+/g, ' ').replaceAll('‹', '<').replaceAll('›', '>'))}›`;

/** The name between a signature's marks, less what quoting and wrapping added. */
export function parseSignature(signed: string): string | null {
  const text = signed
    .replace(/[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu, '')
    .replace(/\n[\s>|]*/g, ' ')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  // Some programs copy 🦊 as :fox_face:, which can make a name too long.
  const name = [text, text.replace(/:[a-z][\w+-]+:/g, '')].map(parseName).find((each) => each.ok);
  return name?.value.normalize() ?? null;
}
