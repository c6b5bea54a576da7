// Names for high scores, measured as a reader would count them.
import { ok, refuse, type Result } from '../../engine/result';

const MOST_CHARACTERS = 20;
/** Room for twenty of the longest emoji, but not for endless accents piled on one letter. */
export const MOST_CODE_UNITS = 400;

/** Accepts 1 to 20 visible characters in any script, exactly as typed. */
export function parseName(text: string): Result<string> {
  const limit = `A name can have up to ${MOST_CHARACTERS} characters`;
  if (text.length > MOST_CODE_UNITS) return refuse('too-long', `${limit}, and that is far more.`);
  if (!/[^\s\p{Cc}\p{Cf}]/u.test(text))
    return refuse('empty', 'Type a name, or choose Skip. The score is kept either way.');
  const { length } = [...new Intl.Segmenter().segment(text)];
  return length > MOST_CHARACTERS ? refuse('too-long', `${limit}, and that one has ${length}.`) : ok(text);
}
