// Packages the extension and runs the journeys: all of them, or the files and cases that the arguments name.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { mochaArguments } from './journey-arguments';
import { runScript } from './npm-script';
import { ROOT } from './paths';
import { provideChromium, provideServer } from './vscode/programs';

const MOST_JOBS = 4;

/** Installs what the editors need, once for all, and says how many can run at a time. */
function prepareEditors(): number {
  // Desktop windows share one keyboard focus and one clipboard. Each headless Chromium has its own.
  if (!provideServer()) return 1;
  provideChromium();
  return Number(process.env.JOBS ?? Math.min(availableParallelism(), MOST_JOBS));
}

try {
  const files = readdirSync(join(ROOT, 'test', 'journeys'));
  const args = mochaArguments(process.argv.slice(2), files, prepareEditors());
  runScript('package');
  const mocha = require.resolve('mocha/bin/mocha.js');
  const { status } = spawnSync(process.execPath, [mocha, ...args], { cwd: ROOT, stdio: 'inherit' });
  process.exitCode = status ?? 1;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
