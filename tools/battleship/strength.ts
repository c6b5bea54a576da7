// Measures the mean number of shots that each level needs, beside a baseline on the same fleets.
import type { Aim, AIMS } from '../../src/engine/battleship/aim/levels';
import { randomLayout } from '../../src/engine/battleship/layout';
import { FLEET_IDS, ruleSetOf, type RuleSet } from '../../src/engine/battleship/options';
import { seededRandom } from '../../src/engine/random';
import { loadBundled } from '../bundled';
import { formatMean, type Report } from '../statistics';
import type { aimByDensity } from './density';
import { sinkFleet } from './sink-fleet';

const GAMES = 1000;
/** Best leads the baseline by less than a shot, which takes this many games to show. */
const GAMES_FOR_BEST = 10_000;

/** The shots that sink each of some uniformly random fleets. Every aim meets the same fleets. */
export function shotsNeeded(rules: RuleSet, aim: Aim, games: number): number[] {
  const [dealing, aiming] = [seededRandom(1), seededRandom(2)];
  return Array.from(
    { length: games },
    () => sinkFleet(rules, randomLayout(rules, dealing), aim, aiming).length,
  );
}

function compare(rules: RuleSet, games: number, only?: readonly string[]): string {
  const aims = {
    ...loadBundled<{ AIMS: typeof AIMS }>('src/engine/battleship/aim/levels.ts').AIMS,
    baseline: loadBundled<{ aimByDensity: typeof aimByDensity }>('tools/battleship/density.ts').aimByDensity,
  };
  return Object.entries(aims)
    .filter(([name]) => only?.includes(name) ?? true)
    .map(([name, aim]) => `${name} ${formatMean(shotsNeeded(rules, aim, games))}`)
    .join('; ');
}

/** Reports one line for each fleet, with and without touching. */
export function measureBattleship(report: Report): void {
  for (const fleet of FLEET_IDS) {
    for (const noTouching of [false, true]) {
      const name = `Battleship, mean shots: ${fleet}${noTouching ? ', no touching' : ''}`;
      report(name, compare(ruleSetOf({ fleet, noTouching }), GAMES));
    }
  }
}

/** Reports Best on the tabletop fleet, more closely. */
export function measureBest(report: Report): void {
  const rules = ruleSetOf({ fleet: 'tabletop', noTouching: false });
  report(
    `Battleship, mean shots: ${GAMES_FOR_BEST} tabletop fleets`,
    compare(rules, GAMES_FOR_BEST, ['best', 'baseline']),
  );
}
