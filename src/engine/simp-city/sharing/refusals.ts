// Why a code was not accepted.
import { refuse } from '../../result';

const EXAMPLE = 'A code looks like SC1-XXXXX-XXXXX.';

export const NO_CODE = refuse('no-code', `There is no game code in that text. ${EXAMPLE}`);
export const WRONG_LENGTH = refuse('length', `That code has a character too few or too many. ${EXAMPLE}`);
export const CUT_SHORT = refuse(
  'length',
  'That code has characters missing or added. Compare it with the original.',
);
export const MISTYPED = refuse(
  'mistyped',
  'That code is mistyped: its check character does not match. Compare it with the original.',
);
export const UNKNOWN_RULES = refuse(
  'unknown-rules',
  'That code is for a city that this version of Simp City cannot build.',
);
