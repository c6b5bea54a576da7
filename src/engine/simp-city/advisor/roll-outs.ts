// Rates builds under any rule set, by having an apprentice finish the city on many imagined deals.
import { seededRandom } from '../../random';
import type { RuleSet } from '../rule-set';
import type { Build } from '../rules';
import { bestApprentice, workOfGame } from './apprentice';
import { Board } from './board';
import { isSameBuild, type Rater } from './position';

/** Only the builds with the best forecasts are played out. */
const CONTENDERS = 6;
/** What one position may cost, in the units of `workOfGame`. */
const ROLL_OUT_WORK = 8e5;
const MOST_DEALS = 300;
/** Luck grows with the turns left. With this many deals a turn, roll-outs and forecast count equally. */
const DEALS_FOR_EQUAL_TRUST = 2;
/** The advisor outscores its apprentice by about this much a turn, which roll-outs cannot see. */
const LEAD_PER_TURN = 0.2;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/** Trains an apprentice for the rule set, which takes a moment, and rates builds with it. */
export function rollOutRater(rules: RuleSet): Rater {
  const apprentice = bestApprentice(rules);
  const { sketch, forecast } = apprentice;
  const board = new Board(rules);

  function playOut(build: Build, deals: number): number {
    // Every build meets the same deals, so that luck mostly cancels out between them.
    const random = seededRandom(board.built);
    let total = 0;
    for (let deal = 0; deal < deals; deal++) {
      sketch.load(board);
      sketch.place(board.kindOf(build), build.square);
      total += apprentice.finish(random);
    }
    return total / deals + LEAD_PER_TURN * (board.turnsLeft - 1);
  }

  return (position, builds, studied) => {
    board.load(position);
    sketch.load(board);
    const gains = builds.map((build) => forecast.gainOf(board.kindOf(build), build.square));
    const contenders = [...builds.keys()]
      .sort((one, other) => gains[other] - gains[one])
      .slice(0, CONTENDERS);
    const affordable = ROLL_OUT_WORK / (contenders.length * workOfGame(rules, board.turnsLeft));
    const deals = Math.min(MOST_DEALS, Math.ceil(affordable));
    const scores = new Map(contenders.map((at) => [at, playOut(builds[at], deals)]));

    // The forecast only compares builds. Real scores turn it into a final score.
    const offset = mean([...scores].map(([at, score]) => score - gains[at]));
    const trust = deals / (deals + DEALS_FOR_EQUAL_TRUST * board.turnsLeft);
    return builds.map((build, at) => {
      const score =
        scores.get(at) ?? (studied && isSameBuild(build, studied) ? playOut(build, deals) : undefined);
      const forecastScore = gains[at] + offset;
      return score === undefined ? forecastScore : trust * score + (1 - trust) * forecastScore;
    });
  };
}
