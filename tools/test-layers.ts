// Runs each layer of tests in a process of its own, on an extension that is already built.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { mochaArguments } from './journey-arguments';
import { runScript } from './npm-script';
import { ROOT } from './paths';
import { isInHistory, RELEASES } from './releases';
import { provideChromium, provideServer } from './vscode/programs';

const MOCHA = require.resolve('mocha/bin/mocha.js');
const JOBS = Number(process.env.JOBS ?? Math.min(availableParallelism(), 4));
/** The editors go first, so that the short files of the page fill the end of a run. */
const FOLDERS = ['test/journeys', 'test/page'];

/** Whether Node ends well. Output that is held is printed at the end, so that two reports never mix. */
async function passes(args: string[], holdUntil?: Promise<unknown>): Promise<boolean> {
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio: holdUntil ? 'pipe' : 'inherit' });
  const held: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk: Buffer) => held.push(chunk));
  const [[code]] = await Promise.all([once(child, 'close'), holdUntil]);
  process.stdout.write(Buffer.concat(held));
  return code === 0;
}

/** Runs the unit tests, and says whether they passed. */
export function runUnitTests(): Promise<boolean> {
  return passes([MOCHA, '--parallel', '--jobs', String(JOBS), 'test/unit/**/*.test.ts']);
}

/** Runs the host tests beside another layer, and reports after it. */
export function runHostTests(beside: Promise<unknown>): Promise<boolean> {
  return passes([require.resolve('tsx/cli'), join(__dirname, 'test-host.ts')], beside);
}

/** Installs and builds what the named page tests and journeys need, once for all. The result runs them. */
export function prepareJourneys(words: readonly string[]): () => Promise<boolean> {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder)).map((file) => `${folder}/${file}`),
  );
  const needsEditor = mochaArguments(words, files, 1).some((word) => word.startsWith(FOLDERS[0]));
  // Desktop windows share one keyboard focus and one clipboard, so they take turns.
  const jobs = needsEditor && !provideServer() ? 1 : JOBS;
  provideChromium();
  runScript(needsEditor ? 'package' : 'build');
  // A skipped case fails a run, unless this copy lacks a release to upgrade from.
  const skips = RELEASES.every(({ commit }) => isInHistory(commit)) ? [] : ['--no-forbid-pending'];
  return () => passes([MOCHA, ...mochaArguments(words, files, jobs), ...skips]);
}
