// Draws an island's ground: one landform, then rounded corners. Daily islands depend on this never changing.
import { allSquares, columnOf, neighbours, rowOf, type Size, type Square } from '../../grid';
import { pick, type Random } from '../../random';
import { emptyCity, terrainAt, type City, type Terrain } from '../city';
import { landformOf, type Landform } from './landform';
import { isInOnePiece, landOf } from './map-rules';

/** A shape as the lengths of its rows, top first. */
type Shape = readonly number[];

const CORNER_CUTS: readonly Shape[] = [[], [], [1], [1], [1], [2], [1, 1], [2, 1], [2, 1], [3, 1]];
const HEADLAND_CUTS: readonly Shape[] = [
  [1, 1],
  [2, 1],
  [2, 2],
  [3, 2],
  [2, 2, 1],
  [3, 2, 1],
  [3, 3, 1],
];
const BAYS: readonly Shape[] = [[2], [1, 1], [2, 1], [2, 2], [3, 1], [3, 2], [1, 1, 1], [2, 1, 1], [2, 2, 1]];
const INLETS: readonly Shape[] = [[1], [2], [1, 1], [2, 1]];
const LAKES: readonly Shape[] = [[1], [2], [2], [3], [2, 1], [1, 2], [2, 2], [2, 2], [3, 2]];
const RIDGES: readonly Shape[] = [
  [1, 1, 1],
  [1, 1, 1],
  [2, 1, 1],
  [1, 1, 2],
  [1, 2],
  [1, 1, 1, 1],
];
const CRAGS: readonly Shape[] = [[1], [2], [1, 1]];

/** More squares with a single neighbour than this make a coast look ragged. */
const MOST_DEAD_ENDS = 2;

/** The ground being drawn. Landforms are drawn from the top, and the whole is turned at the end. */
class Canvas {
  readonly terrain: Terrain[];

  constructor(
    readonly size: Size,
    readonly random: Random,
  ) {
    this.terrain = allSquares(size).map(() => 'land');
  }

  /** Paints a shape from a square, rightwards and downwards unless `across` or `down` is −1. */
  paint(ground: Terrain, shape: Shape, [column, row]: readonly number[], across = 1, down = 1): void {
    const { width, height } = this.size;
    shape.forEach((length, line) => {
      for (let step = 0; step < length; step++) {
        const [x, y] = [column + step * across, row + line * down];
        if (x >= 0 && x < width && y >= 0 && y < height) this.terrain[y * width + x] = ground;
      }
    });
  }

  /** Paints one of the shapes clear of the left and right edges, from `row` or else clear of every edge. */
  paintInside(ground: Terrain, shapes: readonly Shape[], row?: number, down = 1): void {
    const shape = pick(shapes, this.random);
    const within = (room: number): number => 1 + this.random(Math.max(1, room - 1));
    const column = within(this.size.width - Math.max(...shape));
    this.paint(ground, shape, [column, row ?? within(this.size.height - shape.length)], 1, down);
  }

  /** Cuts the two corners of the top or bottom edge, half the time alike. */
  cutCorners(shapes: readonly Shape[], edge: 'top' | 'bottom'): void {
    const left = pick(shapes, this.random);
    const right = this.random(2) === 0 ? left : pick(shapes, this.random);
    const [row, down] = edge === 'top' ? [0, 1] : [this.size.height - 1, -1];
    this.paint('water', left, [0, row], 1, down);
    this.paint('water', right, [this.size.width - 1, row], -1, down);
  }

  /** The drawing, flipped and turned at random. */
  toCity(): City {
    const [isTurned, isFlippedAcross, isFlippedDown] = [0, 1, 2].map(() => this.random(2) === 0);
    const { width, height } = this.size;
    const city = emptyCity(isTurned ? { width: height, height: width } : this.size);
    const terrain = allSquares(city).map((square) => {
      const place = [columnOf(city, square), rowOf(city, square)];
      const [x, y] = isTurned ? place.reverse() : place;
      return this.terrain[
        (isFlippedDown ? height - 1 - y : y) * width + (isFlippedAcross ? width - 1 - x : x)
      ];
    });
    return { ...city, terrain };
  }
}

const PAINTERS: Readonly<Record<Landform, (canvas: Canvas) => void>> = {
  bay: (canvas) => canvas.paintInside('water', BAYS, 0),
  lake: (canvas) => canvas.paintInside('water', LAKES),
  headland: (canvas) => canvas.cutCorners(HEADLAND_CUTS, 'top'),
  ridge: (canvas) => canvas.paintInside('rock', RIDGES, canvas.random(2)),
  isthmus(canvas) {
    canvas.paintInside('water', INLETS, 0);
    canvas.paintInside('water', INLETS, canvas.size.height - 1, -1);
  },
};

/** Whether two squares of land, or two of anything else, touch only at a point. */
function hasPinch(city: City): boolean {
  const isLand = (square: Square): boolean => terrainAt(city, square) === 'land';
  return allSquares(city).some((square) => {
    if (columnOf(city, square) === 0 || rowOf(city, square) === 0) return false;
    const [own, left, up, diagonal] = [0, 1, city.width, city.width + 1].map((back) => isLand(square - back));
    return own === diagonal && left === up && own !== left;
  });
}

function isWellShaped(city: City): boolean {
  const land = landOf(city);
  const deadEnds = land.filter(
    (square) => neighbours(city, square).filter((other) => land.includes(other)).length < 2,
  );
  return (
    new Set(land.map((square) => columnOf(city, square))).size === city.width &&
    new Set(land.map((square) => rowOf(city, square))).size === city.height &&
    deadEnds.length <= MOST_DEAD_ENDS &&
    !hasPinch(city) &&
    isInOnePiece(city)
  );
}

export interface CoastlinePlan {
  readonly landform: Landform;
  /** It has this much land, or one square more. */
  readonly landSquares: number;
  /** It has one or two squares of rock besides its landform. */
  readonly hasCrag: boolean;
}

/** At least this much of the map is water, so that it looks like an island. */
const LEAST_WATER = 3;
/** A map with more water and rock than this has only thin strips of land. */
const MOST_UNBUILDABLE = 12;
const SIDES = [4, 5, 6];
const SIZES = SIDES.flatMap((width) => SIDES.map((height) => ({ width, height })));

/** Draws at random until a drawing fits the plan. */
export function drawCoastline({ landform, landSquares, hasCrag }: CoastlinePlan, random: Random): City {
  const sizes = SIZES.filter(({ width, height }) => {
    const spare = width * height - landSquares;
    return spare > LEAST_WATER && spare <= MOST_UNBUILDABLE;
  });
  for (;;) {
    const canvas = new Canvas(pick(sizes, random), random);
    if (hasCrag) canvas.paintInside('rock', CRAGS);
    PAINTERS[landform](canvas);
    if (landform !== 'headland') canvas.cutCorners(CORNER_CUTS, 'top');
    canvas.cutCorners(CORNER_CUTS, 'bottom');
    const count = (ground: Terrain): number => canvas.terrain.filter((other) => other === ground).length;
    if (![0, 1].includes(count('land') - landSquares) || count('water') < LEAST_WATER) continue;
    const city = canvas.toCity();
    if (isWellShaped(city) && landformOf(city) === landform) return city;
  }
}
