// Measures the advisor beside greedy play on the same deals, and how long its first hint takes.
import { unwrap } from '../../src/engine/result';
import type * as Player from '../../src/engine/simp-city/computer-player';
import { dailyIsland } from '../../src/engine/simp-city/daily';
import { deal, type CodedDeal } from '../../src/engine/simp-city/deal';
import { CLASSIC, ruleSetName, type RuleSet } from '../../src/engine/simp-city/rule-set';
import { start } from '../../src/engine/simp-city/rules';
import { viewOf } from '../../src/engine/simp-city/view/view';
import { loadBundled } from '../bundled';
import { readAsset } from '../read-asset';
import { formatMean, timed, type Report } from '../statistics';
import { greedyScore } from './greedy';

interface Trial {
  readonly name: string;
  readonly games: number;
  dealFor(game: number): CodedDeal;
}

const trialOf = (rules: RuleSet, games: number): Trial => ({
  name: ruleSetName(rules),
  games,
  dealFor: (seed) => ({ rules, seed }),
});

const TRIALS: readonly Trial[] = [
  trialOf(CLASSIC, 1000),
  trialOf({ width: 5, height: 3, buildings: ['FAC', 'HSE', 'SHP', 'HWY', 'PRK'] }, 100),
  trialOf({ width: 6, height: 6, buildings: ['BCH', 'HSE', 'SHP', 'PRK', 'MON'] }, 30),
  trialOf({ ...CLASSIC, width: 10, height: 10 }, 10),
  {
    name: 'Daily Islands from 2027-01-01, with their twists',
    games: 70,
    dealFor: (day) => dailyIsland(new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10)),
  },
];

/** It includes the training for a rule set that is new to the advisor. */
function firstHintMs(player: Player.CityPlayer, { rules, seed }: CodedDeal): number {
  const view = viewOf(unwrap(start(rules, deal(rules, seed))));
  return timed(() => Array.from(player.advise(view)));
}

/** Reports one line each for the classic game, three custom ones and the daily islands. */
export async function measureCity(report: Report): Promise<void> {
  const { loadCityPlayer } = loadBundled<typeof Player>('src/engine/simp-city/computer-player.ts');
  const player = await loadCityPlayer(readAsset);
  for (const { name, games, dealFor } of TRIALS) {
    const results = Array.from({ length: games }, (_, game) => {
      const { rules, seed } = dealFor(game);
      const hintMs = firstHintMs(player, { rules, seed });
      const setup = deal(rules, seed);
      return {
        hintMs,
        greedy: greedyScore(unwrap(start(rules, setup))),
        ...player.par({ options: rules, setup }),
      };
    });
    const figures = [
      `advisor ${formatMean(results.map(({ par }) => par))}`,
      `greedy ${formatMean(results.map(({ greedy }) => greedy))}`,
      `slowest first hint ${Math.round(Math.max(...results.map(({ hintMs }) => hintMs)))} ms`,
    ];
    report(`Mean score of ${games}: ${name}`, figures.join('; '));
  }
}
