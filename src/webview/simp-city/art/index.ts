// The art of each building, by its code.
import type { BuildingCode } from '../../../engine/simp-city/city';
import { beach } from './beach';
import { factory } from './factory';
import { highway } from './highway';
import { house } from './house';
import { monument } from './monument';
import { park } from './park';
import type { Art } from './plot';
import { shop } from './shop';

export const ART: Readonly<Record<string, Art>> = {
  BCH: beach,
  FAC: factory,
  HSE: house,
  SHP: shop,
  HWY: highway,
  PRK: park,
  MON: monument,
} satisfies Record<BuildingCode, Art>;
