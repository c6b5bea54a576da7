// A city: its ground, what stands on each square, and where the next building may go.
import { allSquares, columnOf, neighbours, rowOf, type Size, type Square } from '../grid';
import { withItem } from '../lists';

/** Game codes and stored cities name a building by its place here, so add new ones at the end. */
export const BUILDING_CODES = ['BCH', 'FAC', 'HSE', 'SHP', 'HWY', 'PRK', 'MON'] as const;
export type BuildingCode = (typeof BUILDING_CODES)[number];

export const TERRAINS = ['land', 'water', 'rock'] as const;
export type Terrain = (typeof TERRAINS)[number];

export interface City extends Size {
  /** In reading order, with null where nothing stands. */
  readonly cells: readonly (BuildingCode | null)[];
  /** In reading order. Absent when all is land. */
  readonly terrain?: readonly Terrain[];
  /** The buildings that stood from the start. Absent when there are none. */
  readonly landmarks?: readonly Square[];
  /** Absent when every type scores by its own rule. */
  readonly twist?: Twist;
}

/** The direction in which a road runs. */
export type Axis = 'row' | 'column';

/** Buildings of one type can join up into a road, or into a group that scores once. */
export type Joining = Axis | 'group';

/** What a type is called. A sentence takes a form with its article, since in many languages that depends on the noun. */
export interface Noun {
  /** For a label or a list, such as "Factory". */
  readonly name: string;
  readonly a: string;
  readonly the: string;
  readonly plural: string;
}

/** How one type scores. */
export interface Scoring {
  readonly code: BuildingCode;
  /** In a line or two, which name only the types that are in play. */
  rule(inPlay: readonly BuildingCode[]): string;
  /** The rule without its subject, to follow the type's name. It must be enough to play by. */
  shortRule(inPlay: readonly BuildingCode[]): string;
  /** The rows of a small city that shows the rule at work. */
  readonly example: readonly string[];
  readonly joining?: Joining;
  /** Corners matter to it, so the board points them out. */
  readonly usesCorners?: boolean;
  /** Reading order decides which of them score most, so points can pass from one to another. */
  readonly usesOrder?: boolean;
  /** The points of the one that stands on this square, or null if they are listed with its group's first. */
  points(city: City, square: Square): number | null;
  /** Why it scores that, as a sentence. `nounOf` names the other types, which it does not import. */
  explain(city: City, square: Square, nounOf: (code: BuildingCode) => Noun): string;
  /** The squares that decide its points on this square, or could come to. The board outlines them. */
  looksAt(city: City, square: Square): readonly Square[];
}

/** Replaces the scoring of one type for a whole game. Each has one file in twists/. */
export interface Twist extends Scoring {
  /** Stored in records, so it never changes. */
  readonly id: string;
  readonly name: string;
}

/** How a square with no building is written. */
export const TERRAIN_TEXT: Readonly<Record<Terrain, string>> = { land: '...', water: '~~~', rock: '^^^' };

/** Whether the text is a building's code. */
export function isBuildingCode(text: string): text is BuildingCode {
  return BUILDING_CODES.some((code) => code === text);
}

/** A city of plain land with nothing built. */
export function emptyCity({ width, height }: Size): City {
  return { width, height, cells: Array<null>(width * height).fill(null) };
}

/** A copy of the city with one more building. */
export function withBuilding(city: City, square: Square, building: BuildingCode): City {
  return { ...city, cells: withItem(city.cells, square, building) };
}

/** What a square's ground is. */
export function terrainAt(city: City, square: Square): Terrain {
  return city.terrain?.[square] ?? 'land';
}

/** Whether a square is land with nothing on it. */
export function isEmpty(city: City, square: Square): boolean {
  return city.cells[square] === null && terrainAt(city, square) === 'land';
}

/** The land that is still to be built on. Each square of it takes one turn. */
export function emptySquares(city: City): Square[] {
  return allSquares(city).filter((square) => isEmpty(city, square));
}

/** Where a building may go: on any land while there is no building, and then only next to one. */
export function openSquares(city: City): Square[] {
  const empty = emptySquares(city);
  if (city.cells.every((cell) => cell === null)) return empty;
  return empty.filter((square) => neighbours(city, square).some((other) => city.cells[other] !== null));
}

/** The squares that hold this building, in reading order. */
export function squaresWith(city: City, building: BuildingCode): Square[] {
  return allSquares(city).filter((square) => city.cells[square] === building);
}

/** How many of these squares hold the building. */
export function countAmong(city: City, squares: readonly Square[], building: BuildingCode): number {
  let count = 0;
  for (const square of squares) if (city.cells[square] === building) count++;
  return count;
}

/** How many of the squares next to this one hold the building. */
export function countBeside(city: City, square: Square, building: BuildingCode): number {
  return countAmong(city, neighbours(city, square), building);
}

/** How many of these squares hold a building of any type. */
export function countBuilt(city: City, squares: readonly Square[]): number {
  let count = 0;
  for (const square of squares) if (city.cells[square] !== null) count++;
  return count;
}

/** Those of these squares that can hold a building. */
export function landAmong(city: City, squares: readonly Square[]): Square[] {
  return squares.filter((square) => terrainAt(city, square) === 'land');
}

/** The land next to a square. */
export const landBeside = (city: City, square: Square): Square[] => landAmong(city, neighbours(city, square));

/** The water next to a square. */
export function waterBeside(city: City, square: Square): Square[] {
  return neighbours(city, square).filter((other) => terrainAt(city, other) === 'water');
}

/** Whether a square is in the first or last column. */
export function isInEdgeColumn(city: City, square: Square): boolean {
  const column = columnOf(city, square);
  return column === 0 || column === city.width - 1;
}

/** Whether a square is in an edge column or next to water, where a beach scores most. */
export function isShore(city: City, square: Square): boolean {
  const { terrain } = city;
  if (isInEdgeColumn(city, square)) return true;
  return terrain !== undefined && neighbours(city, square).some((other) => terrain[other] === 'water');
}

/** Whether a square is land with water or the map's edge to one side, and also above or below. */
export function isCorner(city: City, square: Square): boolean {
  const isWater = (other: Square): boolean => terrainAt(city, other) === 'water';
  if (terrainAt(city, square) !== 'land') return false;
  if (!isInEdgeColumn(city, square) && !isWater(square - 1) && !isWater(square + 1)) return false;
  const row = rowOf(city, square);
  return row === 0 || row === city.height - 1 || isWater(square - city.width) || isWater(square + city.width);
}

/** Every corner, built on or not. */
export function cornersOf(city: City): Square[] {
  return allSquares(city).filter((square) => isCorner(city, square));
}

/** The squares that can be reached from `start` through squares that belong, `start` first. */
export function connectedTo(size: Size, start: Square, belongs: (square: Square) => boolean): Square[] {
  const group = [start];
  for (const square of group) {
    for (const other of neighbours(size, square)) {
      if (belongs(other) && !group.includes(other)) group.push(other);
    }
  }
  return group;
}

/** A building's square, and those of its own type that are joined to it. */
export function groupOf(city: City, start: Square): Square[] {
  return connectedTo(city, start, (square) => city.cells[square] === city.cells[start]);
}

/** The texts of a row's squares. */
export const splitRow = (row: string): string[] => row.trim().split(/\s+/);

/** Reads rows such as "HSE BCH ~~~" and "... SHP ^^^". */
export function parseRows(rows: readonly string[]): City {
  const texts = rows.flatMap(splitRow);
  const cells = texts.map((text) => (isBuildingCode(text) ? text : null));
  const terrain = texts.map((text) => TERRAINS.find((ground) => TERRAIN_TEXT[ground] === text) ?? 'land');
  const city = { width: cells.length / rows.length, height: rows.length, cells };
  return terrain.every((ground) => ground === 'land') ? city : { ...city, terrain };
}

/** Reads an island's map, whose buildings are landmarks. */
export function parseMap(rows: readonly string[]): City {
  const city = parseRows(rows);
  const landmarks = allSquares(city).filter((square) => city.cells[square] !== null);
  return landmarks.length > 0 ? { ...city, landmarks } : city;
}

/** Writes a city as the rows that `parseRows` reads. */
export function formatRows(city: City): string[] {
  const { width, height, cells } = city;
  const texts = cells.map((cell, square) => cell ?? TERRAIN_TEXT[terrainAt(city, square)]);
  return Array.from({ length: height }, (_, row) => texts.slice(row * width, (row + 1) * width).join(' '));
}
