// Turns what follows `npm run test:journeys --` into Mocha's arguments.
import { win32 } from 'node:path';
import { SetUpError } from './run-tool';

const ENDING = '.test.ts';
const TIME_LIMIT_MS = 180_000;
/** The journeys that take longest, beside which the group "core" is all the rest. */
const LONG = ['looks', 'panes', 'node-host', 'web-host', 'upgrades'];
/** What `npm test` runs: one journey through the package, and the page tests of each game's ordinary play. */
const QUICK_JOURNEY = 'test/journeys/first-visit.test.ts';
const QUICK_PAGES = [
  'battleship',
  'classic',
  'connect-four',
  'face-up',
  'islands',
  'records',
  'saving',
  'table',
];

const nameOf = (path: string): string => win32.basename(path, ENDING);

/** The words that stand for several files. The last three were files once. */
function isInGroup(word: string, path: string): boolean {
  const name = nameOf(path);
  const groups = new Map([
    ['page', path.startsWith('test/page/')],
    ['editor', path.startsWith('test/journeys/')],
    ['quick', path === QUICK_JOURNEY || (path.startsWith('test/page/') && QUICK_PAGES.includes(name))],
    ['core', !LONG.includes(name)],
    ['long', LONG.includes(name)],
    ['everywhere', name.endsWith('-host')],
    ['side-bar', name.endsWith('-host')],
    ['storage', ['upgrades', 'mishaps'].includes(name)],
  ]);
  return groups.get(word) ?? false;
}

/** A name means its file in either layer, and a path means just the one. */
function filesFor(word: string, paths: readonly string[]): string[] {
  const exact = paths.filter((path) => word.replaceAll('\\', '/').endsWith(path));
  const found = paths.filter((path) => nameOf(path) === nameOf(word) || isInGroup(word, path));
  if (found.length === 0)
    throw new SetUpError(
      `There is no journey "${word}". There are: ${[...new Set(paths.map(nameOf))].join(', ')}.`,
    );
  return exact.length > 0 ? exact : found;
}

/** Journeys come first, by name, path or group, and with none named all run. From the first option on, all is Mocha's. */
export function mochaArguments(words: readonly string[], files: readonly string[], jobs: number): string[] {
  const all = files.filter((file) => file.endsWith(ENDING));
  const firstOption = words.findIndex((word) => word.startsWith('-'));
  const names = words.slice(0, firstOption < 0 ? undefined : firstOption);
  const paths = names.length > 0 ? [...new Set(names.flatMap((word) => filesFor(word, all)))] : all;
  const options = words.slice(names.length);
  // In parallel, each file that a pattern does not match would count as a failure.
  const isParallel = jobs > 1 && paths.length > 1 && options.length === 0;
  const parallel = isParallel ? ['--parallel', '--jobs', String(jobs)] : [];
  return [...paths, '--timeout', String(TIME_LIMIT_MS), ...parallel, ...options];
}
