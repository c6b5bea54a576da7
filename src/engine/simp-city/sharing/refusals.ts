// Why a code was not accepted.
import { refuse } from '../../result';
import { sentences, t } from '../../words';

const EXAMPLE = t`A code looks like SC1-XXXXX-XXXXX.`;

export const NO_CODE = refuse('no-code', sentences(t`There is no game code in that text.`, EXAMPLE));
export const WRONG_LENGTH = refuse(
  'length',
  sentences(t`That code has a character too few or too many.`, EXAMPLE),
);
export const CUT_SHORT = refuse(
  'length',
  t`That code has characters missing or added. Compare it with the original.`,
);
export const MISTYPED = refuse(
  'mistyped',
  t`That code is mistyped: its check character does not match. Compare it with the original.`,
);
export const UNKNOWN_RULES = refuse(
  'unknown-rules',
  t`That code is for a city that this version of Simp City cannot build.`,
);
