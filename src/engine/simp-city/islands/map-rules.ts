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

const LONGEST_ISLAND_SIDE = 6;
const FEWEST_TURNS = 12;
const MOST_TURNS = 24;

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
  if (turns < FEWEST_TURNS || turns > MOST_TURNS) {
    return t`An island has ${FEWEST_TURNS} to ${MOST_TURNS} empty squares.`;
  }
  return isInOnePiece(city) ? undefined : t`An island’s land must be in one piece.`;
}
