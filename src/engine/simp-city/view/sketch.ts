// A city with no points or words, for a picture that is too small for them.
import { allSquares, type Size } from '../../grid';
import { terrainAt, type BuildingCode, type City, type Terrain } from '../city';

export interface Sketch extends Size {
  /** In reading order: each square's building, or else its ground. */
  readonly squares: readonly (BuildingCode | Terrain)[];
}

/** A city's ground and buildings. */
export function sketchOf(city: City): Sketch {
  const squares = allSquares(city).map((square) => city.cells[square] ?? terrainAt(city, square));
  return { width: city.width, height: city.height, squares };
}

/** Only where the land is. */
export function outlineOf(city: City): Sketch {
  const sketch = sketchOf(city);
  return { ...sketch, squares: sketch.squares.map((each) => (each === 'water' ? each : 'land')) };
}
