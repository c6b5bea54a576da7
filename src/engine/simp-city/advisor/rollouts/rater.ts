// Rates builds under any rule set, by having a fast policy finish the city on many sampled deals.
import { sum } from '../../../lists';
import { Board } from '../board';
import { leadOf, Playouts, workOfGame } from '../playouts';
import type { Rater } from '../position';
import type { RolloutPolicy } from './rollout-policy';

/** How many builds each round plays out, starting with those of the best estimates. Each round doubles the deals. */
const CONTENDERS = [8, 4, 2];
/** What the first round may cost, in the units of `workOfGame`. The others together cost as much again. */
const FIRST_ROUND_WORK = 4e5;
const MOST_FIRST_DEALS = 120;
/** Luck grows with the turns left. With this many deals a turn, rollouts and the evaluator count equally. */
const DEALS_FOR_EQUAL_TRUST = 2;
/** The advisor outscores its policy by about this much a turn, which rollouts cannot see. */
const LEAD_PER_TURN = 0.1;

/** Rates builds by successive halving: the better half of them goes on to more deals. */
export function rolloutRater(policy: RolloutPolicy): Rater {
  const { features, evaluator } = policy;
  const board = new Board(features.board.rules);

  return (position, builds) => {
    board.load(position);
    features.load(board);
    const entries = builds.map((build) => ({
      gain: evaluator.gainOf(board.kindOf(build), build.square),
      playouts: new Playouts(policy, board, build, board.built),
    }));
    type Entry = (typeof entries)[number];

    function leadOver(rival: Entry, { gain, playouts: { scores } }: Entry): number {
      if (scores.length === 0) return gain - rival.gain;
      const trust = scores.length / (scores.length + DEALS_FOR_EQUAL_TRUST * board.turnsLeft);
      return trust * leadOf(scores, rival.playouts.scores).mean + (1 - trust) * (gain - rival.gain);
    }

    const affordable = FIRST_ROUND_WORK / (CONTENDERS[0] * workOfGame(board.rules, board.turnsLeft));
    let deals = Math.min(MOST_FIRST_DEALS, Math.ceil(affordable));
    let ranked = [...entries].sort((one, other) => other.gain - one.gain);
    for (const count of CONTENDERS) {
      ranked = ranked.slice(0, count);
      for (const { playouts } of ranked) playouts.extendTo(deals);
      ranked.sort(leadOver);
      deals *= 2;
    }

    const [leader] = ranked;
    const { scores } = leader.playouts;
    const expected = sum(scores) / scores.length + LEAD_PER_TURN * (board.turnsLeft - 1);
    return entries.map((entry) => expected + leadOver(leader, entry));
  };
}
