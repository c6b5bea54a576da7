// Runs the page tests and the journeys in an editor: all of them, or the files and cases that the arguments name.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { mochaArguments } from './journey-arguments';
import { runScript } from './npm-script';
import { ROOT } from './paths';
import { provideChromium, provideServer } from './vscode/programs';

const MOST_JOBS = 4;
/** The editors go first, so that the short files of the page fill the end of a run. */
const FOLDERS = ['test/journeys', 'test/page'];

try {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder)).map((file) => `${folder}/${file}`),
  );
  const words = process.argv.slice(2);
  const needsEditor = mochaArguments(words, files, 1).some((word) => word.startsWith(FOLDERS[0]));
  // Installed here, once for all. Desktop windows share one keyboard focus and one clipboard, so they take turns.
  provideChromium();
  const isDesktop = needsEditor && !provideServer();
  const jobs = isDesktop ? 1 : Number(process.env.JOBS ?? Math.min(availableParallelism(), MOST_JOBS));
  runScript(needsEditor ? 'package' : 'build');
  const args = [require.resolve('mocha/bin/mocha.js'), ...mochaArguments(words, files, jobs)];
  process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status ?? 1;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
