// What the players choose before a game of Battleship.
import * as v from 'valibot';
import type { Level } from '../game';
import { opponentSchema } from '../opponent';

export const LEVELS = [
  { id: 'easy', name: 'Easy', description: 'Wanders, but finishes off what it hits.' },
  { id: 'normal', name: 'Normal', description: 'Hunts in a pattern and follows a ship’s line.' },
  { id: 'best', name: 'Best', description: 'Fires where your fleet is most likely to be.' },
] as const satisfies readonly Level[];

export interface ShipType {
  readonly name: string;
  readonly size: number;
}

const CAPITAL_SHIPS = [
  { name: 'Aircraft carrier', size: 5 },
  { name: 'Battleship', size: 4 },
  { name: 'Cruiser', size: 3 },
];

export const FLEET_IDS = ['standard', 'tabletop'] as const;
export type FleetId = (typeof FLEET_IDS)[number];

export const FLEETS: Readonly<Record<FleetId, readonly ShipType[]>> = {
  standard: [...CAPITAL_SHIPS, { name: 'Destroyer', size: 2 }, { name: 'Submarine', size: 1 }],
  tabletop: [...CAPITAL_SHIPS, { name: 'Submarine', size: 3 }, { name: 'Destroyer', size: 2 }],
};

export interface BattleshipOptions {
  readonly opponent: string;
  readonly fleet: FleetId;
}

export const optionsSchema: v.GenericSchema<unknown, BattleshipOptions> = v.object({
  opponent: opponentSchema(LEVELS),
  fleet: v.picklist(FLEET_IDS),
});

export const DEFAULT_OPTIONS: BattleshipOptions = { opponent: 'normal', fleet: 'standard' };
