// Rates every legal build of a position, by the method that suits its rule set and turn.
import type { ReadAsset } from '../../computer-player';
import type { RatedBuild } from '../coach/advice';
import { withBuilding } from '../city';
import { isClassic, ruleSetKey, type RuleSet } from '../rule-set';
import { isSameBuild, type Build } from '../rules';
import { totalScore } from '../score';
import { EXACT_TURNS, rateExactly } from './endgame';
import { scoreSymmetries, canonicalBuild, type Mirror } from './mirrors';
import { buildsIn, rulesOf, turnsLeft, type Position, type Rater } from './position';
import { rolloutRater } from './rollouts/rater';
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
}

/** Ratings this close differ only by rounding. */
const ROUNDING = 1e-9;

/** Reads the classic game's weights and makes an advisor for every rule set. */
export async function loadAdvisor(read: ReadAsset): Promise<Advisor> {
  return new Advisor(searchRater(parseWeights(await read(WEIGHTS_PATH))));
}

export class Advisor {
  /** Preparing for a rule set takes a while, so the latest is kept. */
  private method: Method | undefined;

  constructor(private readonly classicRater: Rater) {}

  /** Rates the builds in a city that is not full. `studied` is searched as deeply as the best. */
  rate(position: Position, studied?: Build): Ratings {
    const { mirrors, rater } = this.methodFor(rulesOf(position));
    const canonicalOf = (build: Build): Build => canonicalBuild(position.city, mirrors, build);
    const legal = buildsIn(position);
    const distinct = legal.filter((build) => isSameBuild(build, canonicalOf(build)));
    const values =
      turnsLeft(position) <= EXACT_TURNS
        ? rateExactly(position, distinct)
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

  private methodFor(rules: RuleSet): Method {
    const key = ruleSetKey(rules);
    if (this.method?.key !== key) {
      const rater = isClassic(rules) ? this.classicRater : rolloutRater(rules);
      this.method = { key, mirrors: scoreSymmetries(rules), rater };
    }
    return this.method;
  }
}

/** Among equals, the build that scores at once is the easiest to understand. */
function mostPointsNow({ city }: Position, builds: readonly RatedBuild[]): RatedBuild {
  const scores = builds.map(({ building, square }) => totalScore(withBuilding(city, square, building)));
  return builds[scores.indexOf(Math.max(...scores))];
}
