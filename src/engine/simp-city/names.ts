// Buildings as sentences name them.
import { formatSquare, type Size } from '../grid';
import { t } from '../words';
import { buildingOf } from './buildings';
import type { BuildingCode, Noun } from './city';
import type { Build } from './rules';

/** The forms of a type's name. */
export const nounOf = (code: BuildingCode): Noun => buildingOf(code).noun;

/** "House at B2" for a label, "a House at B2" for one that could be built, "the House at B2" for one that stands. */
export function nameOfBuild(
  size: Size,
  { building, square }: Build,
  form: 'name' | 'a' | 'the' = 'name',
): string {
  const [noun, place] = [nounOf(building)[form], formatSquare(size, square)];
  return form === 'the'
    ? t({ message: '{0} at {1}', args: [noun, place], comment: 'A building that stands' })
    : t`${noun} at ${place}`;
}
