// A city: what stands on each square, and where the next building may go.
import { allSquares, neighbours, type Size, type Square } from '../grid';
import { withItem } from '../lists';

/** Three capital letters, such as HSE. */
export type BuildingCode = string;

export interface City extends Size {
  /** In reading order, with null for an empty square. */
  readonly cells: readonly (BuildingCode | null)[];
}

const EMPTY_TEXT = '...';

/** A city with nothing built. */
export function emptyCity({ width, height }: Size): City {
  return { width, height, cells: Array<null>(width * height).fill(null) };
}

/** A copy of the city with one more building. */
export function withBuilding(city: City, square: Square, building: BuildingCode): City {
  return { width: city.width, height: city.height, cells: withItem(city.cells, square, building) };
}

/** Where a building may go: anywhere at first, then on any empty square next to one. */
export function openSquares(city: City): Square[] {
  const empty = allSquares(city).filter((square) => city.cells[square] === null);
  if (empty.length === city.cells.length) return empty;
  return empty.filter((square) => neighbours(city, square).some((other) => city.cells[other] !== null));
}

/** How many of the squares next to this one hold the building. */
export function countBeside(city: City, square: Square, building: BuildingCode): number {
  let count = 0;
  for (const other of neighbours(city, square)) if (city.cells[other] === building) count++;
  return count;
}

/** Reads rows such as "HSE BCH" and "... SHP". */
export function parseRows(rows: readonly string[]): City {
  const cells = rows
    .flatMap((row) => row.trim().split(/\s+/))
    .map((text) => (text === EMPTY_TEXT ? null : text));
  return { width: cells.length / rows.length, height: rows.length, cells };
}

/** Writes a city as the rows that `parseRows` reads. */
export function formatRows({ width, height, cells }: City): string[] {
  const texts = cells.map((cell) => cell ?? EMPTY_TEXT);
  return Array.from({ length: height }, (_, row) => texts.slice(row * width, (row + 1) * width).join(' '));
}
