// The list of building types.
import type { Building } from '../building';
import type { BuildingCode } from '../city';
import { beach } from './beach';
import { factory } from './factory';
import { highway } from './highway';
import { house } from './house';
import { monument } from './monument';
import { park } from './park';
import { shop } from './shop';

/** Game codes and stored cities name a building by its place here, so add new ones at the end. */
export const BUILDINGS: readonly Building[] = [beach, factory, house, shop, highway, park, monument];

export const BUILDING_CODES: readonly BuildingCode[] = BUILDINGS.map((building) => building.code);

const byCode = new Map(BUILDINGS.map((building) => [building.code, building]));

/** The building type with this code. */
export function buildingOf(code: BuildingCode): Building {
  const building = byCode.get(code);
  if (!building) throw new Error(`There is no building called ${code}.`);
  return building;
}
