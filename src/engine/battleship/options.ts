// What the players choose before a game of Battleship.
import * as v from 'valibot';
import type { Level } from '../game';
import type { Size } from '../grid';
import { opponentSchema } from '../opponent';
import { listed, t } from '../words';

export const LEVELS = [
  { id: 'easy', name: t`Easy`, description: t`Wanders, but finishes off what it hits.` },
  { id: 'normal', name: t`Normal`, description: t`Hunts in a pattern and follows a ship’s line.` },
  {
    id: 'best',
    name: t({ message: 'Best', comment: 'The strongest level' }),
    description: t`Fires where your fleet is most likely to be.`,
  },
] as const satisfies readonly Level[];

export type LevelId = (typeof LEVELS)[number]['id'];

/** The level with this ID. Throws if there is none. */
export function levelNamed(id: string): LevelId {
  const level = LEVELS.find((candidate) => candidate.id === id);
  if (!level) throw new Error(`Battleship has no level called ${id}.`);
  return level.id;
}

export interface ShipType {
  readonly kind: 'carrier' | 'battleship' | 'cruiser' | 'destroyer' | 'submarine';
  readonly name: string;
  /** The name with its article, for a sentence. */
  readonly the: string;
  readonly size: number;
}

const CARRIER: ShipType = {
  kind: 'carrier',
  name: t`Aircraft carrier`,
  the: t`the Aircraft carrier`,
  size: 5,
};
const BATTLESHIP: ShipType = {
  kind: 'battleship',
  name: t({ message: 'Battleship', comment: 'The ship' }),
  the: t`the Battleship`,
  size: 4,
};
const CRUISER: ShipType = { kind: 'cruiser', name: t`Cruiser`, the: t`the Cruiser`, size: 3 };
const DESTROYER: ShipType = { kind: 'destroyer', name: t`Destroyer`, the: t`the Destroyer`, size: 2 };
const SUBMARINE: ShipType = { kind: 'submarine', name: t`Submarine`, the: t`the Submarine`, size: 1 };

export const FLEET_IDS = ['standard', 'tabletop', 'quick'] as const;
export type FleetId = (typeof FLEET_IDS)[number];

export const FLEET_NAMES: Readonly<Record<FleetId, string>> = {
  standard: t`Standard`,
  tabletop: t`Tabletop`,
  quick: t`Quick`,
};

export const FLEETS: Readonly<Record<FleetId, readonly ShipType[]>> = {
  standard: [CARRIER, BATTLESHIP, CRUISER, DESTROYER, SUBMARINE],
  tabletop: [CARRIER, BATTLESHIP, CRUISER, { ...SUBMARINE, size: 3 }, DESTROYER],
  quick: [BATTLESHIP, CRUISER, DESTROYER, DESTROYER],
};

/** The grid that each fleet is placed on. */
export const SEAS: Readonly<Record<FleetId, Size>> = {
  standard: { width: 10, height: 10 },
  tabletop: { width: 10, height: 10 },
  quick: { width: 7, height: 7 },
};

export interface BattleshipOptions {
  readonly opponent: string;
  readonly fleet: FleetId;
  /** Ships may not share a side or a corner. Off when absent, as it is in stored format 1. */
  readonly noTouching?: boolean;
}

export const optionsSchema: v.GenericSchema<unknown, BattleshipOptions> = v.object({
  opponent: opponentSchema(LEVELS),
  fleet: v.picklist(FLEET_IDS),
  noTouching: v.optional(v.boolean()),
});

export const DEFAULT_OPTIONS: BattleshipOptions = { opponent: 'normal', fleet: 'standard' };

/** What the options mean for placing and firing. */
export interface RuleSet {
  readonly sea: Size;
  readonly fleet: readonly ShipType[];
  readonly noTouching: boolean;
}

/** The rule set that these options choose. */
export function ruleSetOf({ fleet, noTouching = false }: Omit<BattleshipOptions, 'opponent'>): RuleSet {
  return { sea: SEAS[fleet], fleet: FLEETS[fleet], noTouching };
}

/** "Cruiser and two Destroyers". No other ship comes twice in a fleet. */
export function listShips(ships: readonly ShipType[]): string {
  const hasPair = ships.filter(({ kind }) => kind === 'destroyer').length === 2;
  const names = ships.map(({ kind, name }) => (hasPair && kind === 'destroyer' ? t`two Destroyers` : name));
  return listed([...new Set(names)]);
}
