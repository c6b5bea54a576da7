// Reports on the lessons, or searches for draws that would make a good one. docs/lessons.md has examples.
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { seededRandom } from '../../src/engine/random';
import { BUILDING_CODES, parseMap, splitRow } from '../../src/engine/simp-city/city';
import { findLesson, LESSONS } from '../../src/engine/simp-city/lessons';
import { lessonRulesSchema } from '../../src/engine/simp-city/rule-set';
import { loadBundled } from '../bundled';
import type * as Candidates from './candidates';
import { reportOn } from './report';

const USAGE = `npm run lessons -- [ID...]
npm run lessons -- --map "~~~ ... .../... ... ..." --buildings "HWY HWY BCH" [--twist ID] [--tries 300] [--show 5] [--seed 1]`;

const count = v.pipe(v.string(), v.digits('Give a whole number.'), v.transform(Number));
const searchSchema = v.object({
  map: v.pipe(
    v.string(),
    v.transform((text) => text.split('/').map((row) => splitRow(row).join(' '))),
  ),
  buildings: v.pipe(v.string(), v.transform(splitRow), v.array(v.picklist(BUILDING_CODES))),
  twist: v.optional(v.string()),
  tries: v.optional(count, '300'),
  show: v.optional(count, '5'),
  seed: v.optional(count, '1'),
});

function report(id: string): void {
  const lesson = findLesson(id);
  if (!lesson) throw new Error(`There is no lesson "${id}".`);
  console.log(`${id}: ${lesson.name}. ${lesson.sentence}\n${reportOn(lesson)}\n`);
}

function search(options: unknown): void {
  const { tries, show, seed, ...wanted } = v.parse(searchSchema, options);
  const { map, twist, buildings } = wanted;
  const { height, cells } = parseMap(map);
  const inPlay = [...buildings, ...cells.filter((code) => code !== null)];
  const width = splitRow(map[0]).length;
  v.parse(lessonRulesSchema, { width, height, buildings: inPlay, map, ...(twist && { twist }) });

  const { findCandidates } = loadBundled<typeof Candidates>('tools/lessons/candidates.ts');
  const candidates = findCandidates(wanted, tries, seededRandom(seed));
  for (const lesson of candidates.slice(0, show)) console.log(`${reportOn(lesson)}\n`);
  console.log(`Candidates: ${candidates.length} in ${tries} tries.`);
}

try {
  const names = Object.keys(searchSchema.entries);
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' } as const]));
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (Object.keys(values).length > 0) search(values);
  else (positionals.length > 0 ? positionals : LESSONS.map(({ id }) => id)).forEach(report);
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n\n${USAGE}`);
  process.exitCode = 1;
}
