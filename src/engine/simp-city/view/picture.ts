// A city as it is drawn: the ground, and each building with its points explained.
import { allSquares, type Size, type Square } from '../../grid';
import { counted } from '../../words';
import { buildingOf } from '../buildings';
import { isInFullRoad } from '../buildings/highway';
import { isSpoiled } from '../buildings/house';
import { groupOf, groupPoints } from '../buildings/park';
import { terrainAt, type BuildingCode, type City, type Terrain } from '../city';
import { nounOf } from '../names';

export interface Tile {
  readonly code: BuildingCode;
  readonly name: string;
  /** Null when its points are listed with its group's first square. */
  readonly points: number | null;
  /** For a park, what its whole group scores. */
  readonly groupPoints: number | null;
  readonly reason: string;
  /** Its name, points and reason together: "House, 3 points. It is next to…". */
  readonly text: string;
  /** It stood from the start. */
  readonly isLandmark: boolean;
  /** It is a house next to a factory. */
  readonly isSpoiled: boolean;
  /** It is a highway in a road of three or more that meets the edge, water or rock at both ends. */
  readonly isInFullRoad: boolean;
}

export interface Picture extends Size {
  readonly tiles: readonly (Tile | null)[];
  /** One for each square. */
  readonly terrain: readonly Terrain[];
}

function tileOf(city: City, square: Square, code: BuildingCode): Tile {
  const building = buildingOf(code);
  const { name } = building;
  const points = building.points(city, square);
  const reason = building.explain(city, square, nounOf);
  const parks = code === 'PRK' ? groupOf(city, square).length : 0;
  const isLandmark = city.landmarks?.includes(square) ?? false;
  // A park in a group has no points of its own, and its reason gives the group's.
  const worth = points === null || parks > 1 ? '' : `, ${counted(points, 'point')}`;
  return {
    code,
    name,
    points,
    groupPoints: parks > 0 ? groupPoints(parks) : null,
    reason,
    text: `${name}${isLandmark ? ', a landmark' : ''}${worth}. ${reason}`,
    isLandmark,
    isSpoiled: code === 'HSE' && isSpoiled(city, square),
    isInFullRoad: code === 'HWY' && isInFullRoad(city, square),
  };
}

/** Scores and explains every building of a city. */
export function pictureOf(city: City): Picture {
  return {
    width: city.width,
    height: city.height,
    tiles: city.cells.map((code, square) => code && tileOf(city, square, code)),
    terrain: allSquares(city).map((square) => terrainAt(city, square)),
  };
}

/** The bare city that a picture shows. */
export function cityOf(picture: Picture): City {
  const { width, height, tiles, terrain } = picture;
  const landmarks = allSquares(picture).filter((square) => tiles[square]?.isLandmark);
  return {
    width,
    height,
    cells: tiles.map((tile) => tile?.code ?? null),
    ...(terrain.some((ground) => ground !== 'land') && { terrain }),
    ...(landmarks.length > 0 && { landmarks }),
  };
}
