// Game codes, such as SC1-1ZJ4C-8M0QT: a version, then a rule set, a seed and a check character in base 32.
import * as v from 'valibot';
import { ok, refuse, type Result } from '../result';
import { BUILDING_CODES } from './buildings';
import { SEED_COUNT } from './deal';
import { LONGEST_SIDE, ruleSetSchema, SHORTEST_SIDE, type RuleSet } from './rule-set';

export interface CodedDeal {
  readonly rules: RuleSet;
  readonly seed: number;
}

export const LONGEST_CODE_TEXT = 10_000;

const VERSION = 1;
/** Crockford's alphabet, which leaves out the letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const DATA_LENGTH = 9;
const SIDES = LONGEST_SIDE - SHORTEST_SIDE + 1;
/** Room for ten building types. */
const TYPE_SETS = 2 ** 10;
const EXAMPLE = 'A code looks like SC1-XXXXX-XXXXX.';

/** The code that deals this game. */
export function formatCode({ rules, seed }: CodedDeal): string {
  const size = (rules.width - SHORTEST_SIDE) * SIDES + (rules.height - SHORTEST_SIDE);
  const types = rules.buildings.reduce((bits, code) => bits | (1 << BUILDING_CODES.indexOf(code)), 0);
  const packed = (size * TYPE_SETS + types) * SEED_COUNT + seed;
  const digits = [...packed.toString(32).padStart(DATA_LENGTH, '0')].map((digit) => parseInt(digit, 32));
  const body = [...digits, checksum([...digits, 0])].map((digit) => ALPHABET[digit]).join('');
  return `SC${VERSION}-${body.slice(0, 5)}-${body.slice(5)}`;
}

/** Finds a code in pasted text, whatever its case, spacing or surroundings. */
export function parseCode(text: string): Result<CodedDeal> {
  if (text.length > LONGEST_CODE_TEXT) {
    return refuse(
      'too-long',
      'That text is over 10,000 characters long. Paste just the code or the shared result.',
    );
  }
  // Chat programs swap hyphens for dashes and slip in invisible characters.
  const tidy = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Pd}\u2212\u30fc]+/gu, ' ');
  const starts = [...tidy.matchAll(/(?<![A-Z0-9])S ?C ?([0-9IL])/g)];
  const attempts = starts.map((found) => readBody(found[1], tidy.slice(found.index + found[0].length)));
  // Of several failures, the one nearest to being a code has the most useful reason.
  const nearest =
    attempts.find((attempt) => attempt.ok) ??
    attempts.find((attempt) => !attempt.ok && attempt.code === 'mistyped');
  return nearest ?? attempts.at(-1) ?? refuse('no-code', `There is no game code in that text. ${EXAMPLE}`);
}

function readBody(version: string, rest: string): Result<CodedDeal> {
  if (!`${VERSION}IL`.includes(version)) {
    return refuse(
      'version',
      `That code starts with SC${version}, so it is mistyped or needs a newer Simp City.`,
    );
  }
  const body = /^(?: ?[A-Z0-9]){10}(?![A-Z0-9])/.exec(rest)?.[0];
  if (!body) return refuse('length', `That code has a character too few or too many. ${EXAMPLE}`);

  const plain = body.replace(/ /g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
  const digits = [...plain].map((character) => ALPHABET.indexOf(character));
  if (digits.includes(-1) || checksum(digits) !== 0) {
    return refuse(
      'mistyped',
      'That code is mistyped: its check character does not match. Compare it with the original.',
    );
  }
  return unpack(digits.slice(0, DATA_LENGTH).reduce((packed, digit) => packed * 32 + digit, 0));
}

function unpack(packed: number): Result<CodedDeal> {
  const types = Math.floor(packed / SEED_COUNT) % TYPE_SETS;
  const size = Math.floor(packed / SEED_COUNT / TYPE_SETS);
  const rules = v.safeParse(ruleSetSchema, {
    width: Math.floor(size / SIDES) + SHORTEST_SIDE,
    height: (size % SIDES) + SHORTEST_SIDE,
    buildings: BUILDING_CODES.filter((_, index) => types & (1 << index)),
  });
  if (!rules.success || types >> BUILDING_CODES.length) {
    return refuse('unknown-rules', 'That code is for a city that this version of Simp City cannot build.');
  }
  return ok({ rules: rules.output, seed: packed % SEED_COUNT });
}

/** Horner's rule in the field of 32 elements: any one wrong character, or any two swapped, changes it. */
function checksum(digits: readonly number[]): number {
  const doubled = (value: number): number => (value << 1) ^ (value & 0b10000 ? 0b100101 : 0);
  return digits.reduce((sum, digit) => doubled(sum) ^ digit, 0);
}
