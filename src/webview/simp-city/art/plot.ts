// What a building's art may know of its place. Art is drawn on a square of 100 by 100.
import type { VNode } from 'preact';
import { columnOf, rowOf, type Square } from '../../../engine/grid';
import type { Joining } from '../../../engine/simp-city/building';
import type { Picture } from '../../../engine/simp-city/view/view';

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
  /** 0, 1 or 2, so that a street of one building is not a row of copies. */
  readonly variant: number;
  readonly isSpoiled?: boolean;
  readonly isInFullRoad?: boolean;
}

export interface Art {
  /** The colour of the ground, which neighbours of the same colour share. */
  readonly ground: string;
  /** What the drawing depends on, besides the variant. Plots that agree in this share one image. */
  readonly reads: readonly (keyof Plot)[];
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
  return {
    joins: SIDES.filter((side) => picture.tiles[beside(picture, square, side) ?? -1]?.code === code),
    joining: picture.joinings[code],
    shores: shoresOf(picture, square),
    variant: (columnOf(picture, square) + 2 * rowOf(picture, square)) % 3,
    isSpoiled: tile?.isSpoiled,
    isInFullRoad: tile?.isInFullRoad,
  };
}
