// A city as it is drawn: the ground, and each building with its points explained.
import { allSquares, type Size, type Square } from '../../grid';
import { plural, sentences, t } from '../../words';
import type { Joining } from '../building';
import { BUILDING_CODES, scoringIn } from '../buildings';
import { isInFullRoad } from '../buildings/highway';
import { isSpoiled } from '../buildings/house';
import { groupOf, terrainAt, type BuildingCode, type City, type Terrain } from '../city';
import { nounOf } from '../names';
import { withTwist } from '../twists';

export interface Tile {
  readonly code: BuildingCode;
  readonly name: string;
  /** Null when its points are listed with its group's first square. */
  readonly points: number | null;
  readonly reason: string;
  /** Its name, points and reason together: "House, 3 points. It is next to…". */
  readonly text: string;
  /** The squares that its rule looks at. */
  readonly looksAt: readonly Square[];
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
  /** By code, for the types that join up under this city's rules. */
  readonly joinings: Readonly<Record<string, Joining | undefined>>;
  /** The ID of its twist, if it has one. */
  readonly twist?: string;
}

function headingOf(name: string, points: number | null, isLandmark: boolean): string {
  if (points === null) return isLandmark ? t`${name}, a landmark.` : t`${name}.`;
  return isLandmark
    ? plural(points, t`${name}, a landmark, ${points} point.`, t`${name}, a landmark, ${points} points.`)
    : plural(points, t`${name}, ${points} point.`, t`${name}, ${points} points.`);
}

function tileOf(city: City, square: Square, code: BuildingCode): Tile {
  const { name } = nounOf(code);
  const scoring = scoringIn(city, code);
  const { joining } = scoring;
  const points = scoring.points(city, square);
  const reason = scoring.explain(city, square, nounOf);
  const members = joining === 'group' ? groupOf(city, square).length : 0;
  const isLandmark = city.landmarks?.includes(square) ?? false;
  // A member of a group has no points of its own, and its reason gives the group's.
  const heading = headingOf(name, members > 1 ? null : points, isLandmark);
  return {
    code,
    name,
    points,
    reason,
    text: sentences(heading, reason),
    looksAt: scoring.looksAt(city, square),
    isLandmark,
    isSpoiled: code === 'HSE' && isSpoiled(city, square),
    isInFullRoad: (joining === 'row' || joining === 'column') && isInFullRoad(city, square, joining),
  };
}

/** Scores and explains every building of a city. */
export function pictureOf(city: City): Picture {
  return {
    width: city.width,
    height: city.height,
    tiles: city.cells.map((code, square) => code && tileOf(city, square, code)),
    terrain: allSquares(city).map((square) => terrainAt(city, square)),
    joinings: Object.fromEntries(
      BUILDING_CODES.map((code) => [code, scoringIn(city, code).joining]).filter(([, joining]) => joining),
    ),
    ...(city.twist && { twist: city.twist.id }),
  };
}

/** The bare city that a picture shows. */
export function cityOf(picture: Picture): City {
  const { width, height, tiles, terrain } = picture;
  const landmarks = allSquares(picture).filter((square) => tiles[square]?.isLandmark);
  const city = {
    width,
    height,
    cells: tiles.map((tile) => tile?.code ?? null),
    ...(terrain.some((ground) => ground !== 'land') && { terrain }),
    ...(landmarks.length > 0 && { landmarks }),
  };
  return withTwist(city, picture.twist);
}
