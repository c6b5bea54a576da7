// The text that Share puts on the clipboard.
import type { Grade } from '../../review';
import { t } from '../../words';
import { DAILY_TITLES } from '../daily';
import { ruleSetName } from '../rule-set';
import { rate, type Par } from '../stars';
import { formatResultCode, type CodedResult } from './code';
import { formatSignature } from './player-name';
import { resultFields } from './result-fields';

export interface SharedResult extends CodedResult {
  /** Left out of the text unless it is known, as are the rest. */
  readonly name?: string;
  readonly par?: Par;
  /** One for each move, from the review. */
  readonly grades?: readonly Grade[];
  /** Days in a row. */
  readonly streak?: number;
}

/** From the worst grade up. They differ in shape as well as in colour. */
const SYMBOLS: readonly (readonly [Grade, string])[] = [
  ['blunder', '🔻'],
  ['mistake', '🔶'],
  ['inaccuracy', '🟡'],
];
const GOOD_MOVE = '🟩';
const MOST_STARS = 3;
/** The most turns that an island has. */
const MOST_SYMBOLS = 24;

/** A symbol for each move, or in a long game for the worst of each few. */
function symbolsOf(grades: readonly Grade[]): string {
  const span = Math.ceil(grades.length / MOST_SYMBOLS);
  let symbols = '';
  for (let first = 0; first < grades.length; first += span) {
    const some = grades.slice(first, first + span);
    symbols += SYMBOLS.find(([grade]) => some.includes(grade))?.[1] ?? GOOD_MOVE;
  }
  return symbols;
}

function againstPar(score: number, par: Par): string {
  const { stars, hasCrown } = rate(score, par);
  return `${t`Par ${par.par}`} ${'★'.repeat(stars)}${'☆'.repeat(MOST_STARS - stars)}${hasCrown ? ' 👑' : ''}`;
}

/** At most five lines to post, which show no move. Only the code and the signature before it are ever read back. */
export function formatShare(result: SharedResult): string {
  const { deal, daily, name, par, grades = [], streak = 0, isPractice } = result;
  const { score } = resultFields(result);
  const code = formatResultCode(result);
  const lines = [
    ['Simp City for VS Code', daily && `${DAILY_TITLES[daily.kind]} ${daily.date}`],
    [daily?.kind !== 'city' && ruleSetName(deal.rules)],
    [
      t`Score ${score}`,
      par && againstPar(score, par),
      streak > 1 && t`Streak ${streak}`,
      isPractice && t`Practice`,
    ],
    [symbolsOf(grades)],
    // The signature is read from just before the code, so no translation can come between them.
    [
      name
        ? t({
            message: 'Beat {0}',
            args: [`${formatSignature(name)} · ${code}`],
            comment: 'A player’s name and code',
          })
        : t`Beat it with ${code}`,
    ],
  ];
  return lines
    .map((parts) => parts.filter(Boolean).join(' · '))
    .filter(Boolean)
    .join('\n');
}
