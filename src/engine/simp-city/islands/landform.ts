// Tells a map's most striking feature, which its name is taken from.
import { allSquares, columnOf, neighbours, rowOf, type Square } from '../../grid';
import { connectedTo, terrainAt, type City } from '../city';

export const LANDFORMS = ['bay', 'lake', 'headland', 'ridge', 'isthmus'] as const;
export type Landform = (typeof LANDFORMS)[number];

const SHORTEST_RIDGE = 3;
const SIDES = 4;

/** Each row and each column as text, with "~" for water and "#" for land or rock. */
function linesOf(city: City): string[] {
  const lineOf = (belongs: (square: Square) => boolean): string =>
    allSquares(city)
      .filter(belongs)
      .map((square) => (terrainAt(city, square) === 'water' ? '~' : '#'))
      .join('');
  return [
    ...Array.from({ length: city.height }, (_, row) => lineOf((square) => rowOf(city, square) === row)),
    ...Array.from({ length: city.width }, (_, column) =>
      lineOf((square) => columnOf(city, square) === column),
    ),
  ];
}

function hasLake(city: City): boolean {
  const isWater = (square: Square): boolean => terrainAt(city, square) === 'water';
  const isInland = (square: Square): boolean => neighbours(city, square).length === SIDES;
  return allSquares(city).some(
    (square) => isWater(square) && connectedTo(city, square, isWater).every(isInland),
  );
}

/** The first of these that the map has: a ridge, a lake, two bays back to back, a bay; or else a headland. */
export function landformOf(city: City): Landform {
  if (allSquares(city).filter((square) => terrainAt(city, square) === 'rock').length >= SHORTEST_RIDGE)
    return 'ridge';
  if (hasLake(city)) return 'lake';
  const hasInlet = linesOf(city).map((line) => /#~+#/.test(line));
  const [rows, columns] = [hasInlet.slice(0, city.height), hasInlet.slice(city.height)];
  if ([rows, columns].some((lines) => lines[0] && lines[lines.length - 1])) return 'isthmus';
  return hasInlet.includes(true) ? 'bay' : 'headland';
}
