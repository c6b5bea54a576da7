// What a building's art may know of its place. Art is drawn on a square of 100 by 100.
import type { VNode } from 'preact';
import { columnOf, rowOf, type Square } from '../../../engine/grid';
import type { Joining } from '../../../engine/simp-city/building';
import type { Picture } from '../../../engine/simp-city/view/view';
import { landscapeOf, type Landscape } from './landscapes';
import { PAINT } from './scenery';

export const STEPS = { left: [-1, 0], right: [1, 0], down: [0, 1], up: [0, -1] } as const;
export type Side = keyof typeof STEPS;
export const SIDES = Object.keys(STEPS) as Side[];

export interface Plot {
  /** The sides on which the same building stands. */
  readonly joins: readonly Side[];
  /** How its type joins up under the city's rules, if it does. */
  readonly joining?: Joining;
  /** The sides that have water. */
  readonly shores: readonly Side[];
  /** Which of four shapes and three colourings it has, so that a street of one building is not a row of copies. */
  readonly shape: number;
  readonly tone: number;
  readonly landscape: Landscape;
  readonly isSpoiled?: boolean;
  readonly isInFullRoad?: boolean;
}

/** In the order drawn. Sand comes first, since it reaches beyond its squares. */
export const GROUNDS = ['sand', 'concrete', 'grass', 'paving', 'lawn'] as const;
export type Ground = (typeof GROUNDS)[number];

/** The colour of a ground. Only the greens differ by landscape. */
export const paintOf = (ground: Ground, { greens }: Landscape): string =>
  ground === 'grass' || ground === 'lawn' ? greens[ground] : PAINT[ground];

export interface Art {
  /** What it stands on, which its neighbours on the same ground share. */
  readonly ground: Ground;
  /** What the drawing depends on, besides its shape, tone and landscape. Plots that agree in this share one image. */
  readonly reads: readonly Exclude<keyof Plot, 'landscape'>[];
  draw(plot: Plot): VNode;
}

/** The square on one side of another, unless that is off the map. */
export function beside(picture: Picture, square: Square, side: Side): Square | undefined {
  const [x, y] = [columnOf(picture, square) + STEPS[side][0], rowOf(picture, square) + STEPS[side][1]];
  return x >= 0 && x < picture.width && y >= 0 && y < picture.height ? y * picture.width + x : undefined;
}

export const isWater = ({ terrain }: Picture, square: Square): boolean => terrain[square] === 'water';
export const isRock = ({ terrain }: Picture, square: Square): boolean => terrain[square] === 'rock';

/** The sides of a square that have water. The sea lies beyond the first and last columns. */
function shoresOf(picture: Picture, square: Square): Side[] {
  return SIDES.filter((side) => {
    const other = beside(picture, square, side);
    return other === undefined ? side === 'left' || side === 'right' : isWater(picture, other);
  });
}

/** The place that a building has, or would have, on a square. */
export function plotOf(picture: Picture, square: Square, code: string): Plot {
  const tile = picture.tiles[square];
  const [column, row] = [columnOf(picture, square), rowOf(picture, square)];
  return {
    joins: SIDES.filter((side) => picture.tiles[beside(picture, square, side) ?? -1]?.code === code),
    joining: picture.joinings[code],
    shores: shoresOf(picture, square),
    // No two squares that touch, even at a corner, have the same shape.
    shape: (column + 2 * row) % 4,
    tone: (row + (column % 2) + Math.floor(column / 4)) % 3,
    landscape: landscapeOf(picture, picture.terrain),
    isSpoiled: tile?.isSpoiled,
    isInFullRoad: tile?.isInFullRoad,
  };
}
