// The water round and within an island: sand, surf, shallows and deeps, which follow its shore.
import type { VNode } from 'preact';
import { allSquares, columnOf, rowOf } from '../../../engine/grid';
import type { Picture } from '../../../engine/simp-city/view/view';
import { curvedPath, loopsOf, type Edge } from './outline';
import { beside, isWater, SIDES } from './plot';
import { PAINT } from './scenery';

/** From the land outwards: how far each band starts from the squares, and how much that wanders. */
const BANDS = [
  { fill: PAINT.sand, reach: -1, wander: 3 },
  { fill: PAINT.surf, reach: 10, wander: 6 },
  { fill: PAINT.shallows, reach: 13, wander: 6.5 },
  { fill: PAINT.sea, reach: 25, wander: 7 },
  { fill: PAINT.deeps, reach: 42, wander: 6 },
];
/** The strip of sea at each side is narrow, so the bands are closer there. */
const SIDE_SCALE = 0.42;
/** The top and bottom of the map are no coast, so land there runs on out of the picture. */
const OVERRUN = 16;

/** Between −1 and 1, smooth, and the same each time. */
const swell = (x: number, y: number): number =>
  0.6 * Math.sin(4.1 * x + 2.3 * y + 1) + 0.4 * Math.sin(7.7 * y - 5.9 * x);

function Boat(): VNode {
  return (
    <>
      <path d="M27 69h46" stroke={PAINT.shallows} stroke-width="3" stroke-linecap="round" />
      <path d="M51 27v31H33z" fill={PAINT.white} />
      <path d="M54 35v23h13z" fill={PAINT.amber} />
      <path d="M32 61h37l-7 8H38z" fill={PAINT.red} />
    </>
  );
}

function Lilies(): VNode {
  return (
    <>
      <path d="M43 56l7-4a8 6 0 1 0 1 5zM60 44l4-4a6 4.5 0 1 0 2 4z" fill={PAINT.lawn} />
      <circle cx="41" cy="54" r="2.6" fill="#ffd9e3" />
    </>
  );
}

function Waves({ variant }: { variant: number }): VNode {
  return (
    <path
      d={
        [
          'M32 44q5 5 10 0q5 5 10 0M50 60q5 5 10 0q5 5 10 0',
          'M40 52q5 5 10 0q5 5 10 0',
          'M48 41q5 5 10 0q5 5 10 0M33 58q5 5 10 0',
        ][variant]
      }
      fill="none"
      stroke={PAINT.shallows}
      stroke-width="2.5"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  );
}

/** Drawn over the land, as everything outside the shore. */
export function Coast({ picture }: { picture: Picture }): VNode {
  const { width, height } = picture;
  const loops = loopsOf(picture, (square) => !isWater(picture, square), 'joined');
  const everywhere = `M-100-100H${100 * width + 100}V${100 * height + 100}H-100z`;
  const place = (edge: Edge, reach: number): number => {
    if (edge.dx === 0) return edge.x % width === 0 ? reach * SIDE_SCALE : reach;
    return edge.y % height === 0 ? OVERRUN + reach / 2 : reach;
  };
  const waters = allSquares(picture).filter((square) => isWater(picture, square));
  const banks = waters.map(
    (square) =>
      SIDES.map((side) => beside(picture, square, side)).filter(
        (other) => other !== undefined && !isWater(picture, other),
      ).length,
  );
  const openest = banks.lastIndexOf(Math.min(2, ...banks));
  return (
    <>
      {BANDS.map(({ fill, reach, wander }) => (
        <path
          key={fill}
          d={everywhere + curvedPath(loops, (edge, x, y) => place(edge, reach + wander * swell(x, y)))}
          fill={fill}
          fill-rule="evenodd"
        />
      ))}
      {waters.map((square, index) => {
        const [x, y] = [columnOf(picture, square), rowOf(picture, square)];
        return (
          <g key={square} transform={`translate(${100 * x} ${100 * y})`}>
            {index === openest ? (
              <Boat />
            ) : banks[index] === 4 ? (
              <Lilies />
            ) : (
              <Waves variant={(x + 2 * y) % 3} />
            )}
          </g>
        );
      })}
    </>
  );
}
