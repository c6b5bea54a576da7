// The text that Share puts on the clipboard.
import type { Grade } from '../../review';
import { formatResultCode, type GameResult } from './code';
import { resultFields } from './result-fields';
import { DAILY_TITLES } from '../daily';
import { ruleSetName } from '../rule-set';
import { starsFor, type Par } from '../stars';

export interface SharedResult extends GameResult {
  /** Left out of the text until it is known, as are the next two. */
  readonly par?: Par;
  /** One for each move, from the review. */
  readonly grades?: readonly Grade[];
  /** Days in a row. */
  readonly streak?: number;
}

const SQUARES: Readonly<Record<Grade, string>> = {
  best: '🟩',
  good: '🟩',
  inaccuracy: '🟨',
  mistake: '🟧',
  blunder: '🟥',
};
const MOST_STARS = 3;
/** A chat on a phone fits about this many squares on a line. */
const LONGEST_ROW = 12;

function rowsOf(grades: readonly Grade[]): string[] {
  const rows = Math.ceil(grades.length / LONGEST_ROW);
  const length = Math.ceil(grades.length / rows);
  const squares = grades.map((grade) => SQUARES[grade]);
  return Array.from({ length: rows }, (_, row) => squares.slice(row * length, (row + 1) * length).join(''));
}

function againstPar(score: number, par: Par): string {
  const stars = starsFor(score, par);
  return `Par ${par.par} ${'★'.repeat(stars)}${'☆'.repeat(MOST_STARS - stars)}`;
}

/** A few lines to post. They show no building or square, and no line looks like a chat's "Name: …". */
export function formatShare(result: SharedResult): string {
  const { deal, daily, par, grades = [], streak = 0, isPractice } = result;
  const { score } = resultFields(result);
  const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');
  return [
    joined(
      'Simp City',
      daily && `${DAILY_TITLES[daily.kind]} ${daily.date}`,
      daily?.kind !== 'city' && ruleSetName(deal.rules),
    ),
    joined(
      `Score ${score}`,
      par && againstPar(score, par),
      streak > 1 && `Streak ${streak}`,
      isPractice && 'Practice',
    ),
    ...rowsOf(grades),
    `Beat it with ${formatResultCode(result)}`,
  ].join('\n');
}
