// A twist as the page shows it: its name, its rule, and a small city that is scored by it.
import type { Twist } from '../building';
import { parseRows, type BuildingCode } from '../city';
import { pictureOf, type Picture } from './picture';

export interface TwistCard {
  readonly id: string;
  readonly name: string;
  /** The type whose scoring it replaces. */
  readonly code: BuildingCode;
  readonly rule: string;
  readonly shortRule: string;
  /** Only the twist's own type has points in it. */
  readonly example: Picture;
}

/** The card of a twist. */
export function twistCardOf(twist: Twist): TwistCard {
  const { id, name, code, rule, shortRule } = twist;
  const picture = pictureOf({ ...parseRows(twist.example), twist });
  const tiles = picture.tiles.map((tile) => (tile && tile.code !== code ? { ...tile, points: null } : tile));
  return { id, name, code, rule, shortRule, example: { ...picture, tiles } };
}
