// What a review says of a turn and of the whole game, given what each turn lost.
import { groupBy, sum } from '../../lists';
import { isError } from '../../review';
import { plural, sentences, t } from '../../words';
import { nounOf } from '../names';
import type { Verdict } from './advice';
import type { Cause } from './cause';
import type { JudgedTurn } from './judge-turn';

export interface ReviewedTurn extends JudgedTurn {
  /** How far what was possible fell. Undefined where that is not known. */
  readonly lost: number | undefined;
}

/** A game that loses fewer points than this, to errors or to the draws, has nothing to be told about them. */
const NOTABLE_LOSS = 3;

const numberOf = ({ state }: JudgedTurn): number => state.built.length + 1;
const lostBy = (turns: readonly ReviewedTurn[]): number => sum(turns.map(({ lost }) => lost ?? 0));

/** What a move came to. The grade never sees ahead, so it tells a mistake from a fair bet. */
export function outcomeOf(turn: ReviewedTurn): string {
  const { lost } = turn;
  if (lost === undefined) {
    const cost = Math.round(turn.cost);
    if (!isError(turn)) return t`A sound move.`;
    return plural(cost, t`A mistake worth about ${cost} point.`, t`A mistake worth about ${cost} points.`);
  }
  if (lost === 0) return isError(turn) ? t`A risk that came off.` : t`A sound move that lost nothing.`;
  return isError(turn)
    ? plural(lost, t`A mistake that lost ${lost} point.`, t`A mistake that lost ${lost} points.`)
    : plural(lost, t`A fair bet that lost ${lost} point.`, t`A fair bet that lost ${lost} points.`);
}

/** Leads with the largest fall, or where there is none with the costliest error. */
export function summaryOf(turns: readonly ReviewedTurn[]): string {
  const [worst] = [...turns].sort((one, other) => lostBy([other]) - lostBy([one]) || other.cost - one.cost);
  const [{ lost }, turn] = [worst, numberOf(worst)];
  if (lost === undefined)
    return isError(worst) ? t`Your costliest mistake was on turn ${turn}.` : t`No move was a mistake.`;
  if (lost === 0)
    return sentences(
      t`You built the best city found for these draws.`,
      isError(worst) && t`Turn ${turn} was a risk that came off.`,
    );
  return isError(worst)
    ? plural(
        lost,
        t`The largest fall was on turn ${turn}: a mistake that lost ${lost} point.`,
        t`The largest fall was on turn ${turn}: a mistake that lost ${lost} points.`,
      )
    : plural(
        lost,
        t`The largest fall was on turn ${turn}: a fair bet that lost ${lost} point.`,
        t`The largest fall was on turn ${turn}: a fair bet that lost ${lost} points.`,
      );
}

/** Unlucky is when the fair bets lost more than twice what the errors did. */
export function verdictOf(turns: readonly ReviewedTurn[]): Verdict {
  const byErrors = lostBy(turns.filter(isError));
  const byBets = lostBy(turns) - byErrors;
  if (byBets >= NOTABLE_LOSS && byBets > 2 * byErrors) return 'unlucky';
  return byErrors >= NOTABLE_LOSS ? 'mistake' : 'sound';
}

function adviceOn({ kind, subject }: Cause): string {
  const type = nounOf(subject.building).plural;
  switch (kind) {
    case 'limits':
      return t`Before you build, check which squares your ${type} still need.`;
    case 'cramped':
      return t`Build ${type} where they have room to score.`;
    case 'blocks':
    case 'wastes':
      return t`Keep the best squares for ${type} free.`;
    case 'prepares':
      return t`Prepare good squares for ${type} that are still to come.`;
    case 'adds':
      return t`Compare both offers on every square: you passed over points that were on show.`;
  }
}

/** The advice that would have saved most, on these draws and on average. It names no turn or square, as those may be puzzles. */
export function takeawayOf(turns: readonly ReviewedTurn[]): string {
  if (!turns.some(isError))
    return lostBy(turns) > 0
      ? t`No move was a mistake. The points went to draws that nobody could foresee.`
      : '';
  const explained = turns.flatMap(({ cause, cost, lost = 0 }) =>
    cause ? { advice: adviceOn(cause), cost: cost + lost } : [],
  );
  return (
    [...groupBy(explained, ({ advice }) => advice)]
      .map(([advice, errors]) => ({ advice, cost: sum(errors.map(({ cost }) => cost)) }))
      .sort((one, other) => other.cost - one.cost)
      .at(0)?.advice ?? ''
  );
}
