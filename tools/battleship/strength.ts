// Measures the mean number of shots that each level needs, beside a baseline on the same fleets.
import { AIMS, type Aim } from '../../src/engine/battleship/aim/levels';
import { randomLayout } from '../../src/engine/battleship/layout';
import { FLEET_IDS, ruleSetOf, type RuleSet } from '../../src/engine/battleship/options';
import { seededRandom } from '../../src/engine/random';
import { aimByDensity } from './density';
import { sinkFleet } from './sink-fleet';

export const DEFAULT_GAMES = 1000;

/** The mean shots over uniformly random fleets, and its standard error. Every aim meets the same fleets. */
export function meanShots(rules: RuleSet, aim: Aim, games: number): { mean: number; error: number } {
  const [dealing, aiming] = [seededRandom(1), seededRandom(2)];
  const shots = Array.from(
    { length: games },
    () => sinkFleet(rules, randomLayout(rules, dealing), aim, aiming).length,
  );
  const mean = shots.reduce((sum, count) => sum + count) / games;
  const variance = shots.reduce((sum, count) => sum + (count - mean) ** 2, 0) / (games - 1);
  return { mean, error: Math.sqrt(variance / games) };
}

/** Reports one line for each fleet, with and without touching. */
export function measureBattleship(
  report: (figure: string, result: string) => void,
  games = DEFAULT_GAMES,
): void {
  for (const fleet of FLEET_IDS) {
    for (const noTouching of [false, true]) {
      const results = Object.entries({ ...AIMS, baseline: aimByDensity }).map(([name, aim]) => {
        const { mean, error } = meanShots(ruleSetOf({ fleet, noTouching }), aim, games);
        return `${name} ${mean.toFixed(2)} ± ${error.toFixed(2)}`;
      });
      report(`Battleship, mean shots: ${fleet}${noTouching ? ', no touching' : ''}`, results.join('; '));
    }
  }
}
