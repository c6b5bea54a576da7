// Buildings as sentences name them.
import { formatSquare, type Size } from '../grid';
import { counted } from '../words';
import { buildingOf } from './buildings';
import type { BuildingCode } from './city';
import type { Build } from './rules';

/** "factory", for the middle of a sentence. */
export const nounOf = (code: BuildingCode): string => buildingOf(code).name.toLowerCase();

/** "Factories", for the start of a sentence or a heading. */
export function headingOf(code: BuildingCode): string {
  const { plural } = buildingOf(code);
  return plural[0].toUpperCase() + plural.slice(1);
}

/** "House at B2". */
export function nameOfBuild(size: Size, { building, square }: Build): string {
  return `${buildingOf(building).name} at ${formatSquare(size, square)}`;
}

/** "1 factory", "2 factories". */
export function countOf(count: number, code: BuildingCode): string {
  return counted(count, nounOf(code), buildingOf(code).plural);
}
