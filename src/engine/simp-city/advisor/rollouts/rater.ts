// Rates builds under any rule set, by having a fast policy finish the city on many sampled deals.
import { seededRandom } from '../../../random';
import type { RuleSet } from '../../rule-set';
import { isSameBuild, type Build } from '../../rules';
import { trainPolicy, workOfGame } from './rollout-policy';
import { Board } from '../board';
import type { Rater } from '../position';

/** Only the builds with the best estimates are played out. */
const CONTENDERS = 6;
/** What one position may cost, in the units of `workOfGame`. */
const ROLLOUT_WORK = 8e5;
const MOST_DEALS = 300;
/** Luck grows with the turns left. With this many deals a turn, rollouts and the evaluator count equally. */
const DEALS_FOR_EQUAL_TRUST = 2;
/** The advisor outscores its policy by about this much a turn, which rollouts cannot see. */
const LEAD_PER_TURN = 0.2;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/** Trains a policy for the rule set, which takes a moment, and rates builds with it. */
export function rolloutRater(rules: RuleSet): Rater {
  const policy = trainPolicy(rules);
  const { features, evaluator } = policy;
  const board = new Board(rules);

  function playOut(build: Build, deals: number): number {
    // Every build meets the same deals, so that luck mostly cancels out between them.
    const random = seededRandom(board.built);
    let total = 0;
    for (let deal = 0; deal < deals; deal++) {
      features.load(board);
      features.place(board.kindOf(build), build.square);
      total += policy.finish(random);
    }
    return total / deals + LEAD_PER_TURN * (board.turnsLeft - 1);
  }

  return (position, builds, studied) => {
    board.load(position);
    features.load(board);
    const gains = builds.map((build) => evaluator.gainOf(board.kindOf(build), build.square));
    const contenders = [...builds.keys()]
      .sort((one, other) => gains[other] - gains[one])
      .slice(0, CONTENDERS);
    const affordable = ROLLOUT_WORK / (contenders.length * workOfGame(rules, board.turnsLeft));
    const deals = Math.min(MOST_DEALS, Math.ceil(affordable));
    const scores = new Map(contenders.map((at) => [at, playOut(builds[at], deals)]));

    // The evaluator only compares builds. Real scores turn it into a final score.
    const offset = mean([...scores].map(([at, score]) => score - gains[at]));
    const trust = deals / (deals + DEALS_FOR_EQUAL_TRUST * board.turnsLeft);
    return builds.map((build, at) => {
      const score =
        scores.get(at) ?? (studied && isSameBuild(build, studied) ? playOut(build, deals) : undefined);
      const estimate = gains[at] + offset;
      return score === undefined ? estimate : trust * score + (1 - trust) * estimate;
    });
  };
}
