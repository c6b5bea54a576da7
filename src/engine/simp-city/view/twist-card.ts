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

/** The card of a twist. Like its words, its picture has only the types that are in play. */
export function twistCardOf(twist: Twist, inPlay: readonly BuildingCode[]): TwistCard {
  const { id, name, code } = twist;
  const city = parseRows(twist.example);
  const standIn = inPlay.find((other) => other !== code) ?? null;
  const cells = city.cells.map((cell) => (cell === null || inPlay.includes(cell) ? cell : standIn));
  const picture = pictureOf({ ...city, cells, twist });
  const tiles = picture.tiles.map((tile) => (tile && tile.code !== code ? { ...tile, points: null } : tile));
  return {
    id,
    name,
    code,
    rule: twist.rule(inPlay),
    shortRule: twist.shortRule(inPlay),
    example: { ...picture, tiles },
  };
}
