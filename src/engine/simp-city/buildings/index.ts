// The list of building types.
import type { Building, Scoring } from '../building';
import { BUILDING_CODES, type BuildingCode, type City } from '../city';
import { beach } from './beach';
import { factory } from './factory';
import { highway } from './highway';
import { house } from './house';
import { monument } from './monument';
import { park } from './park';
import { shop } from './shop';

export { BUILDING_CODES };

const BY_CODE: Readonly<Record<BuildingCode, Building>> = {
  BCH: beach,
  FAC: factory,
  HSE: house,
  SHP: shop,
  HWY: highway,
  PRK: park,
  MON: monument,
};

/** The building type with this code. */
export const buildingOf = (code: BuildingCode): Building => BY_CODE[code];

/** How a type scores in this city: by its twist, if that is for this type. */
export const scoringIn = ({ twist }: City, code: BuildingCode): Scoring =>
  twist?.code === code ? twist : BY_CODE[code];

export const BUILDINGS: readonly Building[] = BUILDING_CODES.map(buildingOf);
