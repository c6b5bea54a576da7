// Turns what follows `npm run test:journeys --` into Mocha's arguments.
import { win32 } from 'node:path';

const ENDING = '.test.ts';
const TIME_LIMIT_MS = 180_000;
/** `npm test` runs the group "core", which is every journey but these, so that it takes under 15 minutes. */
const LONG_JOURNEYS = ['looks', 'panes', 'side-bar', 'storage'];

/** Journeys come first, by name, path or group, and with none named all run. From the first option on, all is Mocha's. */
export function mochaArguments(words: readonly string[], files: readonly string[], jobs: number): string[] {
  const journeys = files.filter((file) => file.endsWith(ENDING)).map((file) => file.slice(0, -ENDING.length));
  const firstOption = words.findIndex((word) => word.startsWith('-'));
  // Windows' rules take either kind of slash.
  const names = words
    .slice(0, firstOption < 0 ? undefined : firstOption)
    .map((word) => win32.basename(word, ENDING));
  const groups = new Map([
    ['core', journeys.filter((name) => !LONG_JOURNEYS.includes(name))],
    ['long', LONG_JOURNEYS],
  ]);
  const named = names.flatMap((name) => groups.get(name) ?? name);
  const unknown = named.find((name) => !journeys.includes(name));
  if (unknown !== undefined)
    throw new Error(`There is no journey "${unknown}". There are: ${journeys.join(', ')}.`);

  const paths = (named.length > 0 ? named : journeys).map((name) => `test/journeys/${name}${ENDING}`);
  const options = words.slice(names.length);
  // In parallel, each file that a pattern does not match would count as a failure.
  const isParallel = jobs > 1 && paths.length > 1 && options.length === 0;
  const parallel = isParallel ? ['--parallel', '--jobs', String(jobs)] : [];
  return [...paths, '--timeout', String(TIME_LIMIT_MS), ...parallel, ...options];
}
