// Game codes. SC1 deals a plain city, SC2 an island or a city with a twist, SC3 holds a finished game,
// and SC4 a finished game with its player's ID.
import { ok, refuse, type Result } from '../../result';
import { t } from '../../words';
import { dealFields, twistField } from './deal-fields';
import { formatDigits, packFields } from './digits';
import { packPlainDeal } from './plain-code';
import { NO_CODE } from './refusals';
import { resultFields, type CodedResult } from './result-fields';
import { resultVersion, scanCodes, VERSIONS } from './scan';
import type { CodedDeal } from '../deal';

export { hasSameDraws, isSameDeal, PLAYER_IDS, type ReplayedResult } from './result-fields';
export type { CodedDeal, CodedResult };

const LONGEST_CODE_TEXT = 10_000;

/** The code that deals this game. */
export function formatCode(deal: CodedDeal): string {
  return deal.rules.map || deal.rules.twist
    ? formatDigits(VERSIONS.full, packFields([...dealFields(deal), twistField(deal)]))
    : formatDigits(VERSIONS.plain, packPlainDeal(deal));
}

/** The code that carries a finished game's deal and moves. */
export function formatResultCode(result: CodedResult): string {
  return formatDigits(resultVersion(result), packFields(resultFields(result).fields));
}

/** The deal of the first good code in pasted text, of any version. */
export function parseCode(text: string): Result<CodedDeal> {
  if (text.length > LONGEST_CODE_TEXT) {
    return refuse(
      'too-long',
      t`That text is over 10,000 characters long. Paste just the code or the shared result.`,
    );
  }
  let nearest = NO_CODE;
  for (const { content } of scanCodes(text)) {
    if (content.ok) return ok(content.value.deal);
    // Of several failures, the one nearest to being a code has the most useful reason.
    if (nearest.code !== 'mistyped') nearest = content;
  }
  return nearest;
}
