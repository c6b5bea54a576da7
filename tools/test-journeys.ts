// Packages the extension and runs the journeys: all of them, or the files and cases that the arguments name.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { mochaArguments } from './journey-arguments';
import { runScript } from './npm-script';
import { ROOT } from './paths';

try {
  const args = mochaArguments(process.argv.slice(2), readdirSync(join(ROOT, 'test', 'journeys')));
  runScript('package');
  const mocha = require.resolve('mocha/bin/mocha.js');
  const { status } = spawnSync(process.execPath, [mocha, ...args], { cwd: ROOT, stdio: 'inherit' });
  process.exitCode = status ?? 1;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
