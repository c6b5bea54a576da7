// A rule set: the size of the city, the building types in its pool, an island's map, and any twist.
import * as v from 'valibot';
import type { Size } from '../grid';
import { t } from '../words';
import { BUILDING_CODES } from './buildings';
import { emptyCity, parseMap, splitRow, type BuildingCode, type City } from './city';
import { ISLAND_TURNS, LESSON_TURNS, mapFault, type TurnLimits } from './islands/map-rules';
import { islandName, presetName } from './islands/names';
import type { Preset } from './islands/presets';
import { findTwist, withTwist } from './twists';

export interface RuleSet extends Size {
  /** Always in the order of the building list, so that equal rule sets look equal. */
  readonly buildings: readonly BuildingCode[];
  /** An island's rows before the first turn, such as "~~~ ... MON ^^^". Absent for plain land. */
  readonly map?: readonly string[];
  /** The ID of a twist for one of the buildings. Absent for the plain rules. */
  readonly twist?: string;
}

/** Where a rule set's high scores are listed. */
export interface TableName {
  readonly key: string;
  readonly name: string;
  /** Its games are on different maps, so only their distances from par compare. */
  readonly isAgainstPar: boolean;
}

export const SHORTEST_SIDE = 2;
export const LONGEST_SIDE = 10;
export const TYPES_IN_PLAY = 5;

export const CLASSIC: RuleSet = { width: 4, height: 4, buildings: ['BCH', 'FAC', 'HSE', 'SHP', 'HWY'] };

const SIDE_RULE = t`A side must be ${SHORTEST_SIDE} to ${LONGEST_SIDE} squares long.`;
const TYPES_RULE = t`Choose exactly ${TYPES_IN_PLAY} different buildings.`;
const side = v.pipe(
  v.number(SIDE_RULE),
  v.integer(SIDE_RULE),
  v.minValue(SHORTEST_SIDE, SIDE_RULE),
  v.maxValue(LONGEST_SIDE, SIDE_RULE),
);

const MAP_RULE = t`That map is too large.`;
const LONGEST_ROW_TEXT = 100;
const mapSchema = v.pipe(
  v.array(
    v.pipe(
      v.string(),
      v.maxLength(LONGEST_ROW_TEXT, MAP_RULE),
      v.transform((row) => splitRow(row).join(' ')),
    ),
  ),
  v.maxLength(LONGEST_SIDE, MAP_RULE),
);

export const twistIdSchema = v.pipe(
  v.string(),
  v.check((id) => findTwist(id) !== undefined, t`There is no such twist.`),
);

/** Counted in the text, as every stored game is asked this when the log is read. */
const emptyIn = (map: readonly string[]): number => map.join(' ').split('...').length - 1;

const codesSchema = v.array(v.picklist(BUILDING_CODES));
const inListOrder = (chosen: BuildingCode[]): BuildingCode[] =>
  BUILDING_CODES.filter((code) => chosen.includes(code));

/** Adds the checks that the twist and the map suit the other fields. */
function consistent(
  fields: v.GenericSchema<unknown, RuleSet>,
  turns: TurnLimits,
): v.GenericSchema<unknown, RuleSet> {
  return v.pipe(
    fields,
    v.check(
      ({ buildings, twist }) => {
        const code = findTwist(twist)?.code;
        return code === undefined || buildings.includes(code);
      },
      t`A twist must be for one of the buildings in play.`,
    ),
    v.rawCheck(({ dataset, addIssue }) => {
      const fault = dataset.typed && dataset.value.map && mapFault(dataset.value.map, dataset.value, turns);
      if (fault) addIssue({ message: fault });
    }),
  );
}

/** The rule sets that a player can choose, and that a game code can hold. */
export const ruleSetSchema = consistent(
  v.object({
    width: side,
    height: side,
    buildings: v.pipe(
      codesSchema,
      v.length(TYPES_IN_PLAY, TYPES_RULE),
      v.transform(inListOrder),
      v.length(TYPES_IN_PLAY, TYPES_RULE),
    ),
    map: v.exactOptional(mapSchema),
    twist: v.exactOptional(twistIdSchema),
  }),
  ISLAND_TURNS,
);

/** Any island of a lesson's size, and not just today's lessons, so that a record outlives a change to one. */
export const lessonRulesSchema = consistent(
  v.object({
    width: side,
    height: side,
    buildings: v.pipe(codesSchema, v.nonEmpty(), v.transform(inListOrder)),
    map: mapSchema,
    twist: v.exactOptional(twistIdSchema),
  }),
  LESSON_TURNS,
);

const mappedSchema = v.object({ map: v.array(v.string()) });

/** The rule set of a stored game. One that fits neither schema is refused in the words of the commoner. */
export const recordRulesSchema: v.GenericSchema<unknown, RuleSet> = v.lazy((data) =>
  v.is(mappedSchema, data) && emptyIn(data.map) <= LESSON_TURNS.most && v.is(lessonRulesSchema, data)
    ? lessonRulesSchema
    : ruleSetSchema,
);

/** The rule set of a named island. */
export function presetRules({ buildings, map }: Preset): RuleSet {
  const { width, height } = parseMap(map);
  return { width, height, buildings, map };
}

/** The city before the first turn. */
export function startingCity(rules: RuleSet): City {
  return withTwist(rules.map ? parseMap(rules.map) : emptyCity(rules), rules.twist);
}

/** The same size, buildings and map under the plain rules. A seed deals the same draws under both. */
export function withoutTwist({ width, height, buildings, map }: RuleSet): RuleSet {
  return { width, height, buildings, ...(map && { map }) };
}

/** How many turns a game has: one for each empty square. */
export function turnsOf(rules: RuleSet): number {
  return rules.map ? emptyIn(rules.map) : rules.width * rules.height;
}

/** How many of each type the pool starts with. A lesson's draws are written out, and may all be of one type. */
export function copiesOfEach(rules: RuleSet): number {
  const turns = turnsOf(rules);
  return rules.map && turns <= LESSON_TURNS.most ? 2 * turns : Math.max(8, Math.ceil(turns / 2));
}

/** A stored name that only equal rule sets share, such as "4x4:BCH,FAC,HSE,SHP,HWY", then any map and twist. */
export function ruleSetKey({ width, height, buildings, map, twist }: RuleSet): string {
  return [`${width}x${height}`, buildings.join(','), map?.join('/'), twist].filter(Boolean).join(':');
}

/** Whether this is the classic game, however it was chosen. */
export function isClassic(rules: RuleSet): boolean {
  return ruleSetKey(rules) === ruleSetKey(CLASSIC);
}

/** "Classic 4×4", "6×5 · BCH HSE SHP PRK MON", or an island's name, such as "Heron Bay". */
export function placeName(rules: RuleSet): string {
  if (rules.map) return islandName(rules.map, rules.buildings);
  const size = `${rules.width}×${rules.height}`;
  return isClassic(rules) ? t`Classic ${size}` : `${size} · ${rules.buildings.join(' ')}`;
}

/** The place and any twist, such as "Heron Bay · Plazas". */
export function ruleSetName(rules: RuleSet): string {
  return [placeName(rules), findTwist(rules.twist)?.name].filter(Boolean).join(' · ');
}

/** A daily or random island is seldom played twice, so they share one table. Any other rule set has its own. */
export function scoreTableOf(rules: RuleSet): TableName {
  return rules.map && presetName(rules.map, rules.buildings) === undefined
    ? { key: 'islands', name: t`Islands`, isAgainstPar: true }
    : { key: ruleSetKey(rules), name: ruleSetName(rules), isAgainstPar: false };
}
