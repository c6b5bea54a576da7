// Judges one turn: what the move cost against the advisor's, why, and whether that would make a fair puzzle.
import type { ReviewStep } from '../../review';
import { sentences, t } from '../../words';
import type { Advisor, Ratings } from '../advisor/advisor';
import { positionInState, type Position } from '../advisor/position';
import type { BuildingCode } from '../city';
import { nameOfBuild } from '../names';
import { formatBuild, isSameBuild, type Build, type CityState } from '../rules';
import type { RatedBuild, TurnDetail } from './advice';
import { costOf, gradeOf, MOST_COST, rounded } from './grading';
import {
  describeComparison,
  describeGain,
  describeShortfall,
  differencesIn,
  gainOf,
  mostTempting,
} from './reason';

/** A build that costs more than a good one, but no more than this, is too close to call wrong in a puzzle. */
const MOST_DOUBTFUL_COST = 0.7;

export interface JudgedTurn {
  readonly state: CityState;
  readonly step: ReviewStep<Omit<TurnDetail, 'tiles'>>;
  /** Every legal build, with what it would have cost. */
  readonly costs: readonly (Build & { readonly cost: number })[];
  /** The type in which the better move gains most, if there is one and the evidence is clear. */
  readonly missedType?: BuildingCode;
  /** How far the move leads a build that would have added more at once. Otherwise 0. */
  readonly foresight: number;
  /** Whether its better move can be explained, and stands clear of the builds that a puzzle would refuse. */
  readonly hasClearAnswer: boolean;
}

interface Verdict extends Pick<JudgedTurn, 'missedType' | 'foresight'> {
  readonly cost: number;
  readonly caption: string;
  /** Why the best move is good. */
  readonly reason: string;
}

/** The advisor's own move is compared with the one that a player is most likely to have weighed against it. */
function praise(advisor: Advisor, position: Position, ratings: Ratings, played: RatedBuild): Verdict {
  const gain = gainOf(position, played);
  const now = describeGain(gain);
  const rival = mostTempting(position, ratings);
  if (!rival) return { cost: 0, caption: sentences(now, t`No move was better.`), reason: now, foresight: 0 };
  const comparison = advisor.compare(position, played, rival, 'explain');
  const caption = sentences(now, describeComparison(position, rival, comparison));
  const foresight = gainOf(position, rival) > gain ? costOf(comparison.lead) : 0;
  return { cost: 0, caption, reason: caption, foresight };
}

/** Any other move is charged only what fresh deals show that it loses to the advisor's. */
function challenge(advisor: Advisor, position: Position, best: RatedBuild, played: RatedBuild): Verdict {
  const comparison = advisor.compare(position, best, played, 'measure');
  const cost = costOf(comparison.lead);
  if (gradeOf(cost) === 'best') {
    const now = describeGain(gainOf(position, played));
    const caption = sentences(
      now,
      t`The advisor’s ${nameOfBuild(position.city, best)} is not clearly better.`,
    );
    return { cost, caption, reason: caption, foresight: 0 };
  }
  return {
    cost,
    caption: describeShortfall(position, played, best),
    reason: describeComparison(position, played, comparison),
    missedType: differencesIn(comparison, 1).at(0)?.code,
    foresight: 0,
  };
}

/** Judges a legal move. */
export function judgeTurn(advisor: Advisor, state: CityState, move: Build): JudgedTurn {
  const position = positionInState(state);
  const ratings = advisor.rate(position, move);
  const top = ratings.best;
  const [played] = ratings.builds.filter((rated) => isSameBuild(rated, move));
  const { cost, caption, reason, missedType, foresight } =
    played.expected === top.expected
      ? praise(advisor, position, ratings, played)
      : challenge(advisor, position, top, played);
  const grade = gradeOf(cost);
  const best = grade === 'best' ? move : { building: top.building, square: top.square };

  const costs = ratings.builds.map((rated) => ({
    building: rated.building,
    square: rated.square,
    cost: rated === played ? cost : rounded(top.expected - rated.expected),
  }));
  const others = costs.filter((build) => !isSameBuild(build, best));
  const answers = [best, ...others.filter((build) => build.cost <= MOST_COST.good)];
  const isDoubtful = others.some((build) => build.cost > MOST_COST.good && build.cost <= MOST_DOUBTFUL_COST);
  const step: JudgedTurn['step'] = {
    index: state.built.length,
    turn: state.built.length + 1,
    seat: 0,
    played: nameOfBuild(state.city, move),
    grade,
    cost,
    value: rounded(top.expected - cost),
    caption,
    answers: answers.map((answer) => formatBuild(state, answer)),
    best: { move: nameOfBuild(state.city, best), reason },
    detail: { offers: position.offers, played: move, best },
  };
  const hasClearAnswer = missedType !== undefined && !isDoubtful && 2 * answers.length <= costs.length;
  return { state, step, costs, missedType, foresight, hasClearAnswer };
}
