// Version 1 codes, which deal a city of plain land: a size, five types, a seed and a check character.
import * as v from 'valibot';
import { ok, type Result } from '../../result';
import { BUILDING_CODES, type BuildingCode } from '../city';
import { SEED_COUNT, type CodedDeal } from '../deal';
import { LONGEST_SIDE, ruleSetSchema, SHORTEST_SIDE } from '../rule-set';
import { MISTYPED, UNKNOWN_RULES } from './refusals';

const DATA_LENGTH = 9;
export const PLAIN_LENGTH = DATA_LENGTH + 1;
export const SIDES = LONGEST_SIDE - SHORTEST_SIDE + 1;
/** Room for ten building types. */
export const TYPE_SETS = 2 ** 10;

/** A set of types as one bit for each. */
export function typeBits(buildings: readonly BuildingCode[]): number {
  return buildings.reduce((bits, code) => bits | (1 << BUILDING_CODES.indexOf(code)), 0);
}

/** The types in a set of bits; none if it has a type that this version lacks. */
export function typesIn(bits: number): BuildingCode[] {
  return bits >> BUILDING_CODES.length ? [] : BUILDING_CODES.filter((_, index) => bits & (1 << index));
}

/** The deal, provided that the rules which a code spelled out are legal. */
export function checkedDeal(rules: unknown, seed: number): Result<CodedDeal> {
  const parsed = v.safeParse(ruleSetSchema, rules);
  return parsed.success ? ok({ rules: parsed.output, seed }) : UNKNOWN_RULES;
}

/** The digits of a plain deal's code. */
export function packPlainDeal({ rules, seed }: CodedDeal): number[] {
  const size = (rules.width - SHORTEST_SIDE) * SIDES + (rules.height - SHORTEST_SIDE);
  const packed = (size * TYPE_SETS + typeBits(rules.buildings)) * SEED_COUNT + seed;
  const digits = [...packed.toString(32).padStart(DATA_LENGTH, '0')].map((digit) => parseInt(digit, 32));
  return [...digits, checksum([...digits, 0])];
}

/** Reads what `packPlainDeal` wrote. */
export function unpackPlainDeal(digits: readonly number[]): Result<CodedDeal> {
  if (checksum(digits) !== 0) return MISTYPED;
  const packed = digits.slice(0, DATA_LENGTH).reduce((sum, digit) => sum * 32 + digit, 0);
  const size = Math.floor(packed / SEED_COUNT / TYPE_SETS);
  const rules = {
    width: Math.floor(size / SIDES) + SHORTEST_SIDE,
    height: (size % SIDES) + SHORTEST_SIDE,
    buildings: typesIn(Math.floor(packed / SEED_COUNT) % TYPE_SETS),
  };
  return checkedDeal(rules, packed % SEED_COUNT);
}

/** Horner's rule in the field of 32 elements: any one wrong character, or any two swapped, changes it. */
function checksum(digits: readonly number[]): number {
  const doubled = (value: number): number => (value << 1) ^ (value & 0b10000 ? 0b100101 : 0);
  return digits.reduce((sum, digit) => doubled(sum) ^ digit, 0);
}
