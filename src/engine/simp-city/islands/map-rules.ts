// What makes a map a legal island.
import { allSquares, type Size, type Square } from '../../grid';
import { t } from '../../words';
import {
  connectedTo,
  emptySquares,
  parseRows,
  formatRows,
  terrainAt,
  type BuildingCode,
  type City,
} from '../city';

/** How many empty squares a map may have. */
export interface TurnLimits {
  readonly fewest: number;
  readonly most: number;
}

export const ISLAND_TURNS: TurnLimits = { fewest: 12, most: 24 };
/** Few enough to search every city. */
export const LESSON_TURNS: TurnLimits = { fewest: 3, most: 10 };

const LONGEST_ISLAND_SIDE = 6;

/** The land, built on or not. */
export function landOf(city: City): Square[] {
  return allSquares(city).filter((square) => terrainAt(city, square) === 'land');
}

/** Whether every square of land can be reached from every other. */
export function isInOnePiece(city: City): boolean {
  const land = landOf(city);
  return (
    connectedTo(city, land[0] ?? 0, (square) => terrainAt(city, square) === 'land').length === land.length
  );
}

/** Why these rows are not an island of this size and these buildings, if they are not. */
export function mapFault(
  map: readonly string[],
  { width, height, buildings }: Size & { readonly buildings: readonly BuildingCode[] },
  { fewest, most }: TurnLimits = ISLAND_TURNS,
): string | undefined {
  if (Math.max(width, height) > LONGEST_ISLAND_SIDE) {
    return t`An island is at most ${LONGEST_ISLAND_SIDE} squares on each side.`;
  }
  const city = parseRows(map);
  if (city.width !== width || city.height !== height || formatRows(city).join() !== map.join()) {
    return t`The map must have ${height} rows of ${width} squares, each land, water, rock or a building.`;
  }
  if (!city.terrain && city.cells.every((code) => code === null)) {
    return t`An island needs water, rock or a landmark.`;
  }
  if (city.cells.some((code) => code !== null && !buildings.includes(code))) {
    return t`A landmark must be one of the buildings in play.`;
  }
  const turns = emptySquares(city).length;
  if (turns < fewest || turns > most) return t`An island has ${fewest} to ${most} empty squares.`;
  return isInOnePiece(city) ? undefined : t`An island’s land must be in one piece.`;
}
