// A rule set: the size of the city and the five building types in its pool.
import * as v from 'valibot';
import type { Size } from '../grid';
import { BUILDING_CODES } from './buildings';
import type { BuildingCode } from './city';

export interface RuleSet extends Size {
  /** Always in the order of the building list, so that equal rule sets look equal. */
  readonly buildings: readonly BuildingCode[];
}

export const SHORTEST_SIDE = 2;
export const LONGEST_SIDE = 10;
export const TYPES_IN_PLAY = 5;

export const CLASSIC: RuleSet = { width: 4, height: 4, buildings: ['BCH', 'FAC', 'HSE', 'SHP', 'HWY'] };

const SIDE_RULE = `A side must be ${SHORTEST_SIDE} to ${LONGEST_SIDE} squares long.`;
const TYPES_RULE = `Choose exactly ${TYPES_IN_PLAY} different buildings.`;
const side = v.pipe(
  v.number(SIDE_RULE),
  v.integer(SIDE_RULE),
  v.minValue(SHORTEST_SIDE, SIDE_RULE),
  v.maxValue(LONGEST_SIDE, SIDE_RULE),
);

export const ruleSetSchema: v.GenericSchema<unknown, RuleSet> = v.object({
  width: side,
  height: side,
  buildings: v.pipe(
    v.array(v.picklist(BUILDING_CODES)),
    v.length(TYPES_IN_PLAY, TYPES_RULE),
    v.transform((chosen) => BUILDING_CODES.filter((code) => chosen.includes(code))),
    v.length(TYPES_IN_PLAY, TYPES_RULE),
  ),
});

/** How many of each type the pool starts with. */
export function copiesOfEach({ width, height }: Size): number {
  return Math.max(8, Math.ceil((width * height) / 2));
}

/** A stored name for a rule set, such as "4x4:BCH,FAC,HSE,SHP,HWY". */
export function ruleSetKey({ width, height, buildings }: RuleSet): string {
  return `${width}x${height}:${buildings.join(',')}`;
}

/** Whether this is the classic game, however it was chosen. */
export function isClassic(rules: RuleSet): boolean {
  return ruleSetKey(rules) === ruleSetKey(CLASSIC);
}

/** "Classic 4×4", or "6×5 · BCH HSE SHP PRK MON". */
export function ruleSetName(rules: RuleSet): string {
  const size = `${rules.width}×${rules.height}`;
  return isClassic(rules) ? `Classic ${size}` : `${size} · ${rules.buildings.join(' ')}`;
}
