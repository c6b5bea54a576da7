// Players' names, measured as a reader would count them.
import * as v from 'valibot';
import { ok, refuse, type Result } from '../../result';
import { t } from '../../words';

const MOST_CHARACTERS = 20;
/** Room for twenty of the longest emoji, but not for endless accents piled on one letter. */
export const MOST_CODE_UNITS = 400;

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
