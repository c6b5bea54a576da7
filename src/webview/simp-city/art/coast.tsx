// The edge of an island: sand wherever a beach would score, cliffs at the map's top and bottom, and the sea beyond.
import type { VNode } from 'preact';
import type { Picture } from '../../../engine/simp-city/view/view';
import type { Landscape } from './landscapes';
import { curvedPath, loopsOf, type Edge } from './outline';
import { isWater } from './plot';
import { PAINT } from './scenery';

/** Where a band starts, outside the squares, on each kind of edge. The margins are narrow, so bands are closer there. */
type Reach = Readonly<Record<'shore' | 'side' | 'top' | 'bottom' | 'wander', number>>;

/** From the land outwards. At the top and bottom, the surf starts before the sand can. */
const BANDS = {
  cliff: { shore: 2, side: 2, top: -2, bottom: -2, wander: 0 },
  sand: { shore: -1.5, side: -1.5, top: 8, bottom: 22, wander: 0 },
  surf: { shore: 10, side: 7, top: 6, bottom: 20, wander: 5 },
  shallows: { shore: 13, side: 9.5, top: 8.5, bottom: 23.5, wander: 5.5 },
  sea: { shore: 24, side: 15, top: 13, bottom: 28, wander: 7 },
  deeps: { shore: 40, side: 21, top: 17, bottom: 32, wander: 6 },
} satisfies Record<string, Reach>;

/** Each one's outline, and its shaded side. */
const BOULDERS = [
  ['M-14 0l3-8 8-5 9 2 8 11Q0 3-14 0z', 'M-1-12.6L6-11l8 11L2 1.5l1-8z'],
  ['M-17 0l3-9 5-2H8l5 3 4 8Q0 3-17 0z', 'M5-11h3l5 3 4 8L7 1.2z'],
  ['M-15 0l4-6 6-1 3-6 8 1 9 12Q0 3-15 0z', 'M3-12.4L6-12l9 12L4 1.4zM-5-7l2 8h-4z'],
];

/** Between −1 and 1, smooth, and the same each time. */
const swell = (x: number, y: number): number =>
  0.6 * Math.sin(4.1 * x + 2.3 * y + 1) + 0.4 * Math.sin(7.7 * y - 5.9 * x);

interface CoastProps {
  readonly picture: Picture;
  readonly landscape: Landscape;
}

interface Stone {
  readonly x: number;
  /** From 0 to 1. */
  readonly size: number;
}

/** Points at uneven steps along a row's land, clear of its rounded ends. */
function alongRow(picture: Picture, row: number, step: number): Stone[] {
  const isLand = (x: number): boolean =>
    x >= 0 && x < 100 * picture.width && !isWater(picture, row * picture.width + Math.floor(x / 100));
  const stones: Stone[] = [];
  for (let x = 0; x < 100 * picture.width;) {
    const size = Math.round(50 + 50 * swell(x, row + step)) / 100;
    if (isLand(x - 18) && isLand(x + 18)) stones.push({ x, size });
    x += Math.round(step * (0.6 + 0.8 * size));
  }
  return stones;
}

/** The southern cliff faces the player, so it shows its clefts under the turf. The bands that follow hide their feet. */
function CliffFace({ picture, landscape: { rock, greens } }: CoastProps): VNode {
  const y = 100 * picture.height;
  const stones = alongRow(picture, picture.height - 1, 27);
  const clefts = stones.map(({ x, size }) => {
    const width = 3 + 13 * size;
    return `M${x - 6} ${y - 1}h${width}l${2 - 5 * size} 11 4 22h${-1.3 * width}l${6 - 3 * size}-17z`;
  });
  const turf = (drop: number): string =>
    stones.map(({ x, size }) => `M${x - 19} ${y - 2.5}q19 ${drop + 8 * size} 40 0z`).join('');
  return (
    <>
      <path d={clefts.join('')} fill={rock.shaded} />
      <path d={turf(14)} fill={PAINT.shadow} />
      <path d={turf(7)} fill={greens.meadow} />
    </>
  );
}

/** The crest of the northern cliff, and the boulders that have fallen from the southern one. */
function Boulders({ picture, landscape: { rock } }: CoastProps): VNode {
  const crest = alongRow(picture, 0, 21).map(({ x, size }) => ({ x, y: 1, size: 0.6 + 0.55 * size }));
  const fallen = alongRow(picture, picture.height - 1, 70).map(({ x, size }) => ({
    x,
    y: 100 * picture.height + 23,
    size: 0.35 + 0.35 * size,
  }));
  return (
    <>
      {[...crest, ...fallen].map(({ x, y, size }, index) => (
        <g key={index} transform={`translate(${x} ${y}) scale(${size})`}>
          <path d={BOULDERS[x % BOULDERS.length][0]} fill={rock.lit} />
          <path d={BOULDERS[x % BOULDERS.length][1]} fill={rock.shaded} />
        </g>
      ))}
    </>
  );
}

/** Drawn over the land. Each band fills everything outside its line, and the next covers all but a strip of it. */
export function Coast({ picture, landscape }: CoastProps): VNode {
  const { width, height } = picture;
  const loops = loopsOf(picture, (square) => !isWater(picture, square), 'joined');
  const everywhere = `M-100-100H${100 * width + 100}V${100 * height + 100}H-100z`;
  const kindOf = ({ x, y, dx }: Edge): keyof Reach => {
    if (dx === 0) return x === 0 || x === width ? 'side' : 'shore';
    return y === 0 ? 'top' : y === height ? 'bottom' : 'shore';
  };
  const band = (reach: Reach, fill: string): VNode => {
    const line = curvedPath(loops, (edge, x, y) => {
      const kind = kindOf(edge);
      return reach[kind] + reach.wander * (kind === 'shore' ? 1 : 0.35) * swell(x, y);
    });
    return <path d={everywhere + line} fill={fill} fill-rule="evenodd" />;
  };
  return (
    <>
      {band(BANDS.cliff, landscape.rock.lit)}
      <CliffFace picture={picture} landscape={landscape} />
      {band(BANDS.sand, PAINT.sand)}
      {band(BANDS.surf, PAINT.surf)}
      {(['shallows', 'sea', 'deeps'] as const).map((depth) => band(BANDS[depth], landscape.water[depth]))}
      <Boulders picture={picture} landscape={landscape} />
    </>
  );
}
