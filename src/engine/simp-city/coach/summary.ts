// What a review says of the whole game: the best move, the scores by building, and a lesson.
import { sum } from '../../lists';
import { isError } from '../../review';
import { decimal, sentences, t } from '../../words';
import { positionInState } from '../advisor/position';
import { buildingOf, scoringIn } from '../buildings';
import type { BuildingCode, City } from '../city';
import { pluralOf } from '../names';
import type { CityState } from '../rules';
import { breakdown } from '../score';
import type { BuildingScores } from './advice';
import { MOST_COST } from './grading';
import type { JudgedTurn } from './judge-turn';
import { gainOf } from './reason';

/** Names the soundest of these turns: the one that looked furthest past the points on show, or else that added most. */
export function praiseOf(turns: readonly JudgedTurn[]): string {
  const gainIn = ({ state, step }: JudgedTurn): number => gainOf(positionInState(state), step.detail.played);
  const foresightIn = ({ foresight }: JudgedTurn): number => (foresight > MOST_COST.good ? foresight : 0);
  const turn = [...turns]
    .sort(
      (one, other) =>
        one.step.cost - other.step.cost ||
        foresightIn(other) - foresightIn(one) ||
        gainIn(other) - gainIn(one),
    )
    .at(0);
  if (!turn) return '';
  const named = t`Your best move was a ${turn.step.played}, on turn ${turn.step.turn}.`;
  return sentences(
    named,
    foresightIn(turn) > 0 &&
      t`It gave up points at once, to gain about ${decimal(turn.foresight)} by the end.`,
  );
}

/** What each type scored in the two cities, the player's largest lead first. */
export function scoresByBuilding(
  player: City,
  advisor: City,
  codes: readonly BuildingCode[],
): BuildingScores[] {
  const theirs = breakdown(advisor, codes);
  return breakdown(player, codes)
    .map(({ code, sum: points }, at) => ({
      code,
      name: buildingOf(code).plural,
      player: points,
      advisor: theirs[at].sum,
    }))
    .sort((one, other) => other.player - other.advisor - (one.player - one.advisor));
}

/** Names the type that the costliest errors neglected, with its rule. It names no turn, as those may be puzzles. */
export function lessonOf(turns: readonly JudgedTurn[], { city, rules }: CityState): string {
  const errors = turns.filter(({ step }) => isError(step));
  if (errors.length === 0) return t`Nothing to fix: no move clearly cost more than half a point.`;
  const missing = (code: BuildingCode): JudgedTurn[] =>
    errors.filter(({ missedType }) => missedType === code);
  const lost = (code: BuildingCode): number => sum(missing(code).map(({ step }) => step.cost));
  const code = errors
    .flatMap(({ missedType }) => missedType ?? [])
    .sort((one, other) => lost(other) - lost(one))
    .at(0);
  if (!code) return t`No one type of building explains the points that were lost.`;

  const tally =
    errors.length === 1
      ? t`In your one error, the better move gained most from ${pluralOf(code)}.`
      : t`In ${missing(code).length} of your ${errors.length} errors, the better move gained most from ${pluralOf(code)}.`;
  return sentences(tally, t`The rule: ${scoringIn(city, code).rule(rules.buildings)}`);
}
