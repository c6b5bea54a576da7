// Rates every legal build of a position, by the method that suits its rule set and turn.
import type { ReadAsset } from '../../computer-player';
import type { RatedBuild } from '../coach/advice';
import { withBuilding } from '../city';
import { isClassic, ruleSetKey, type RuleSet } from '../rule-set';
import { isSameBuild, type Build } from '../rules';
import { totalScore } from '../score';
import { Board } from './board';
import { compareBuilds, type Comparison, type Purpose } from './comparison';
import { Endgame, EXACT_TURNS } from './endgame';
import type { Policy } from './playouts';
import { scoreSymmetries, canonicalBuild, type Mirror } from './mirrors';
import { buildsIn, rulesOf, turnsLeft, type Position, type Rater } from './position';
import { rolloutRater } from './rollouts/rater';
import { trainPolicy } from './rollouts/rollout-policy';
import type { Network } from './expectimax/network';
import { networkPolicy } from './expectimax/network-policy';
import { searchRater } from './expectimax/search';
import { parseWeights, WEIGHTS_PATH } from './expectimax/weights';

export interface Ratings {
  readonly best: RatedBuild;
  readonly builds: readonly RatedBuild[];
}

interface Method {
  readonly key: string;
  readonly mirrors: readonly Mirror[];
  readonly rater: Rater;
  readonly policy: Policy;
}

/** Ratings this close differ only by rounding. */
const ROUNDING = 1e-9;
/** Policies that are trained apart disagree about a lead by this much for each turn left, however many deals they play. */
const POLICY_ERROR_PER_TURN = 0.03;

/** Reads the classic game's weights and makes an advisor for every rule set. */
export async function loadAdvisor(read: ReadAsset): Promise<Advisor> {
  return new Advisor(parseWeights(await read(WEIGHTS_PATH)));
}

export class Advisor {
  /** Preparing for a rule set takes a while, so the latest is kept. */
  private method: Method | undefined;

  constructor(private readonly network: Network) {}

  /** Rates the builds in a city that is not full. A search looks as deeply at `studied` as at the best. */
  rate(position: Position, studied?: Build): Ratings {
    const { mirrors, rater } = this.methodFor(rulesOf(position));
    const canonicalOf = (build: Build): Build => canonicalBuild(position.city, mirrors, build);
    const legal = buildsIn(position);
    const distinct = legal.filter((build) => isSameBuild(build, canonicalOf(build)));
    const values =
      turnsLeft(position) <= EXACT_TURNS
        ? new Endgame(position).rate(distinct)
        : rater(position, distinct, studied && canonicalOf(studied));

    const top = Math.max(...values);
    const builds = legal.map((build) => {
      const canonical = canonicalOf(build);
      const value = values[distinct.findIndex((other) => isSameBuild(other, canonical))];
      return { ...build, expected: top - value < ROUNDING ? top : value };
    });
    const equals = builds.filter(({ expected }) => expected === top);
    return { best: mostPointsNow(position, equals), builds };
  }

  /** How much more one build is worth than another, and from which buildings. Both are from `rate`. */
  compare(position: Position, better: RatedBuild, worse: RatedBuild, purpose: Purpose): Comparison {
    const rules = rulesOf(position);
    const isEndgame = turnsLeft(position) <= EXACT_TURNS;
    const isSampled = !isEndgame && !isClassic(rules);
    const policy = isEndgame ? new Endgame(position) : this.methodFor(rules).policy;
    const board = new Board(rules);
    board.load(position);
    const comparison = compareBuilds(policy, board, [better, worse], isSampled ? purpose : 'explain');
    const { mean, error } = comparison.lead;
    // A search has weighed every draw, so its own figure is better than any sample's.
    const lead = isSampled
      ? { mean, error: Math.sqrt(error ** 2 + (POLICY_ERROR_PER_TURN * board.turnsLeft) ** 2) }
      : { mean: better.expected - worse.expected, error: 0 };
    return { ...comparison, lead };
  }

  private methodFor(rules: RuleSet): Method {
    const key = ruleSetKey(rules);
    if (this.method?.key !== key) {
      this.method = { key, mirrors: scoreSymmetries(rules), ...this.prepare(rules) };
    }
    return this.method;
  }

  private prepare(rules: RuleSet): Pick<Method, 'rater' | 'policy'> {
    if (isClassic(rules)) return { rater: searchRater(this.network), policy: networkPolicy(this.network) };
    const policy = trainPolicy(rules);
    return { rater: rolloutRater(policy), policy };
  }
}

/** Among equals, the build that scores at once is the easiest to understand. */
function mostPointsNow({ city }: Position, builds: readonly RatedBuild[]): RatedBuild {
  const scores = builds.map(({ building, square }) => totalScore(withBuilding(city, square, building)));
  return builds[scores.indexOf(Math.max(...scores))];
}
