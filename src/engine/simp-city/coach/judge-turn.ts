// Judges one turn without seeing ahead: what the move cost against the advisor's, and why.
import { isError, type Grade } from '../../review';
import type { Advisor } from '../advisor/advisor';
import { positionInState } from '../advisor/position';
import { isSameBuild, type Build, type CityState } from '../rules';
import { findCause, type Cause } from './cause';
import { costOf, gradeOf, MOST_COST, rounded } from './grading';

/** A build that costs more than a good one, but no more than this, is too close to call wrong in a puzzle. */
const MOST_DOUBTFUL_COST = 0.7;

export interface JudgedTurn {
  readonly state: CityState;
  readonly played: Build;
  readonly cost: number;
  readonly grade: Grade;
  /** The final score to expect after the move. */
  readonly expected: number;
  /** Every legal build, with what it would have cost. */
  readonly costs: readonly (Build & { readonly cost: number })[];
  /** The advisor's move after an error, and otherwise the move played. */
  readonly best: Build;
  /** The builds that are no error, with `best` first. */
  readonly answers: readonly Build[];
  /** Why an error was one, if that could be seen. */
  readonly cause: Cause | undefined;
  /** Whether a player could work the better move out, and it stands clear of those that a puzzle would refuse. */
  readonly isFairPuzzle: boolean;
}

/** Judges a legal move. It is charged only what fresh deals show that it loses to the advisor's. */
export function judgeTurn(advisor: Advisor, state: CityState, played: Build): JudgedTurn {
  const position = positionInState(state);
  const { best: top, builds } = advisor.rate(position, played);
  const [rated] = builds.filter((build) => isSameBuild(build, played));
  const comparison = rated.expected < top.expected && advisor.compare(position, top, rated, 'measure');
  const cost = comparison ? costOf(comparison.lead) : 0;
  const grade = gradeOf(cost);
  const best = isError({ grade }) ? { building: top.building, square: top.square } : played;
  const cause = comparison && isError({ grade }) ? findCause(position, best, played, comparison) : undefined;

  const costs = builds.map((build) => ({
    building: build.building,
    square: build.square,
    cost: build === rated ? cost : rounded(top.expected - build.expected),
  }));
  const others = costs.filter((build) => !isSameBuild(build, best));
  const answers = [best, ...others.filter((build) => build.cost <= MOST_COST.good)];
  const isDoubtful = others.some((build) => build.cost > MOST_COST.good && build.cost <= MOST_DOUBTFUL_COST);
  // On turn 1 there is too little on the board to reason from.
  const isFairPuzzle =
    cause !== undefined && state.built.length > 0 && !isDoubtful && 2 * answers.length <= costs.length;
  return {
    state,
    played,
    cost,
    grade,
    expected: top.expected - cost,
    costs,
    best,
    answers,
    cause,
    isFairPuzzle,
  };
}
