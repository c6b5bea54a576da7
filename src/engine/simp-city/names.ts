// Buildings as sentences name them.
import { counted } from '../words';
import { buildingOf } from './buildings';
import type { BuildingCode } from './city';

/** "factory", for the middle of a sentence. */
export const nounOf = (code: BuildingCode): string => buildingOf(code).name.toLowerCase();

/** "1 factory", "2 factories". */
export function countOf(count: number, code: BuildingCode): string {
  return counted(count, nounOf(code), buildingOf(code).plural);
}
