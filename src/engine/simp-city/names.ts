// Buildings as sentences name them.
import { formatSquare, type Size } from '../grid';
import { t } from '../words';
import { buildingOf } from './buildings';
import type { BuildingCode } from './city';
import type { Build } from './rules';

/** "Factory". */
export const nameOf = (code: BuildingCode): string => buildingOf(code).name;

/** "Factories". */
export const pluralOf = (code: BuildingCode): string => buildingOf(code).plural;

/** "House at B2". */
export function nameOfBuild(size: Size, { building, square }: Build): string {
  return t`${buildingOf(building).name} at ${formatSquare(size, square)}`;
}
