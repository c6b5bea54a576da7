// Measures the advisor beside greedy play on the same deals, and how long its first hint takes.
import { join } from 'node:path';
import { createRequire } from 'node:module';
import { buildSync } from 'esbuild';
import { unwrap } from '../../src/engine/result';
import type { CityPlayer, loadCityPlayer } from '../../src/engine/simp-city/computer-player';
import { dailyIsland } from '../../src/engine/simp-city/daily';
import { deal, type CodedDeal } from '../../src/engine/simp-city/deal';
import { CLASSIC, ruleSetName, type RuleSet } from '../../src/engine/simp-city/rule-set';
import { start } from '../../src/engine/simp-city/rules';
import { viewOf } from '../../src/engine/simp-city/view';
import { ROOT, scratchFolder } from '../paths';
import { readAsset } from '../read-asset';

export const DEFAULT_GAMES = 100;

const CUSTOM: RuleSet = { width: 5, height: 3, buildings: ['FAC', 'HSE', 'SHP', 'HWY', 'PRK'] };

/** Each trial's deal for a game's number. */
const TRIALS: Readonly<Record<string, (game: number) => CodedDeal>> = {
  [ruleSetName(CLASSIC)]: (seed) => ({ rules: CLASSIC, seed }),
  [ruleSetName(CUSTOM)]: (seed) => ({ rules: CUSTOM, seed }),
  'Daily Islands from 2027-01-01': (day) =>
    dailyIsland(new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10)),
};

/** Bundled as it ships. Under tsx every use of an imported name calls a getter, which makes it several times slower. */
function loadBundledPlayer(): Promise<CityPlayer> {
  const outfile = join(scratchFolder(), 'player.cjs');
  const entryPoints = [join(ROOT, 'src/engine/simp-city/computer-player.ts')];
  buildSync({ entryPoints, outfile, bundle: true, platform: 'node', target: 'es2022' });
  const bundle = createRequire(__filename)(outfile) as { loadCityPlayer: typeof loadCityPlayer };
  return bundle.loadCityPlayer(readAsset);
}

function formatMean(values: readonly number[]): string {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return `${mean.toFixed(2)} ± ${Math.sqrt(variance / values.length).toFixed(2)}`;
}

/** Processor time, which other programs' load hardly changes. */
function firstHintMs(player: CityPlayer, { rules, seed }: CodedDeal): number {
  const view = viewOf(unwrap(start(rules, deal(rules, seed))));
  const before = process.cpuUsage();
  Array.from(player.advise(view));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Reports one line each for the classic game, a custom size and the daily islands. */
export async function measureCity(
  report: (figure: string, result: string) => void,
  games = DEFAULT_GAMES,
): Promise<void> {
  const player = await loadBundledPlayer();
  for (const [name, dealFor] of Object.entries(TRIALS)) {
    const results = Array.from({ length: games }, (_, game) => {
      const { rules, seed } = dealFor(game);
      const hintMs = firstHintMs(player, { rules, seed });
      return { hintMs, ...player.par({ options: rules, setup: deal(rules, seed) }) };
    });
    const figures = [
      `advisor ${formatMean(results.map(({ par }) => par))}`,
      `greedy ${formatMean(results.map(({ greedy }) => greedy))}`,
      `lead ${formatMean(results.map(({ par, greedy }) => par - greedy))}`,
      `slowest first hint ${Math.round(Math.max(...results.map(({ hintMs }) => hintMs)))} ms`,
    ];
    report(`Mean score: ${name}`, figures.join('; '));
  }
}
