// Traces the outlines of a set of squares as SVG paths, 100 units to a square.
import { allSquares, columnOf, rowOf, type Size, type Square } from '../../../engine/grid';

/** One side of a square, from the grid point x, y. The set lies to its right. */
export interface Edge {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
}

export type Loop = readonly Edge[];
type Point = readonly [x: number, y: number];

const SIDES: Loop = [
  { x: 0, y: 0, dx: 1, dy: 0 },
  { x: 1, y: 0, dx: 0, dy: 1 },
  { x: 1, y: 1, dx: -1, dy: 0 },
  { x: 0, y: 1, dx: 0, dy: -1 },
];

/** 1 for a right turn, which is an outer corner; −1 for an inner corner; 0 for straight on. */
const turn = (from: Edge, to: Edge): number => from.dx * to.dy - from.dy * to.dx;
const after = <Item>(items: readonly Item[], index: number): Item => items[(index + 1) % items.length];
const format = ([x, y]: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** The closed loops round a set and its holes. Squares that touch at a corner are joined or kept apart. */
export function loopsOf(size: Size, has: (square: Square) => boolean, diagonals: 'joined' | 'apart'): Loop[] {
  const hasAt = (x: number, y: number): boolean =>
    x >= 0 && x < size.width && y >= 0 && y < size.height && has(y * size.width + x);
  const edges = allSquares(size)
    .filter(has)
    .flatMap((square) => {
      const [x, y] = [columnOf(size, square), rowOf(size, square)];
      return SIDES.filter(({ dx, dy }) => !hasAt(x + dy, y - dx)).map((side) => ({
        ...side,
        x: x + side.x,
        y: y + side.y,
      }));
    });
  const next = (edge: Edge): Edge => {
    const ways = edges.filter(({ x, y }) => x === edge.x + edge.dx && y === edge.y + edge.dy);
    return ways.find((way) => turn(edge, way) === (diagonals === 'joined' ? -1 : 1)) ?? ways[0];
  };
  const unvisited = new Set(edges);
  const loops: Loop[] = [];
  for (const start of unvisited) {
    const loop: Edge[] = [];
    for (let edge = start; unvisited.delete(edge); edge = next(edge)) loop.push(edge);
    loops.push(loop);
  }
  return loops;
}

/** Straight sides and rounded corners, `inset` units inside the loops. */
export function roundedPath(loops: readonly Loop[], inset: number, radius: number): string {
  const corner = (from: Edge, to: Edge): string => {
    const x = 100 * to.x - inset * (from.dy + to.dy);
    const y = 100 * to.y + inset * (from.dx + to.dx);
    return `${x - radius * from.dx} ${y - radius * from.dy}Q${x} ${y} ${x + radius * to.dx} ${y + radius * to.dy}`;
  };
  const corners = (loop: Loop): string[] =>
    loop.flatMap((edge, index) => (turn(edge, after(loop, index)) ? corner(edge, after(loop, index)) : []));
  return loops.map((loop) => `M${corners(loop).join('L')}z`).join('');
}

/** A smooth curve that passes `reach` units outside the loops. Reach is asked for twice on each edge. */
export function curvedPath(
  loops: readonly Loop[],
  reach: (edge: Edge, x: number, y: number) => number,
): string {
  function controlPoint(edge: Edge, end: 0 | 1, bend: number): Point {
    const { x, y, dx, dy } = edge;
    const out = reach(edge, x + dx * (0.25 + end / 2), y + dy * (0.25 + end / 2));
    // A curve further out is longer round an outer corner and shorter round an inner one.
    const fromEnd = Math.min(48, bend > 0 ? 24 - 0.3 * out : bend < 0 ? 32 + 0.45 * out : 25);
    const along = end ? 100 - fromEnd : fromEnd;
    return [100 * x + dx * along + dy * out, 100 * y + dy * along - dx * out];
  }
  const curve = (loop: Loop): string => {
    const points = loop.flatMap((edge, index) => {
      const next = after(loop, index);
      return [controlPoint(edge, 1, turn(edge, next)), controlPoint(next, 0, turn(edge, next))];
    });
    const midpoint = (index: number): string => {
      const [from, to] = [points[index], after(points, index)];
      return format([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
    };
    return `M${midpoint(points.length - 1)}${points.map((point, index) => `Q${format(point)} ${midpoint(index)}`).join('')}z`;
  };
  return loops.map(curve).join('');
}
