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

/** A type as the subject of a sentence. Each has its own messages, as an article may depend on the noun. */
export const SUBJECTS: Readonly<Record<BuildingCode, { readonly any: string; at(place: string): string }>> = {
  BCH: { any: t`A Beach`, at: (place) => t`The Beach at ${place}` },
  FAC: { any: t`A Factory`, at: (place) => t`The Factory at ${place}` },
  HSE: { any: t`A House`, at: (place) => t`The House at ${place}` },
  SHP: { any: t`A Shop`, at: (place) => t`The Shop at ${place}` },
  HWY: { any: t`A Highway`, at: (place) => t`The Highway at ${place}` },
  PRK: { any: t`A Park`, at: (place) => t`The Park at ${place}` },
  MON: { any: t`A Monument`, at: (place) => t`The Monument at ${place}` },
};
