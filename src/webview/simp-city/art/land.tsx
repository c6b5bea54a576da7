// Everything under a city's buildings, as one drawing: meadow, the grounds that buildings share, water and rock.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { allSquares, columnOf, rowOf, type Square } from '../../../engine/grid';
import type { Picture } from '../../../engine/simp-city/view/view';
import { ART } from '.';
import { Coast } from './coast';
import { landscapeOf, type Landscape } from './landscapes';
import { loopsOf, roundedPath } from './outline';
import { GROUNDS, isRock, isWater, paintOf, plotOf, SIDES, STEPS, type Ground } from './plot';
import { Rocks } from './rocks';
import { Waters } from './waters';

const TUFTS = [
  [24, 30],
  [70, 26],
  [30, 76],
  [74, 70],
  [52, 22],
];

interface MapProps {
  readonly picture: Picture;
  readonly landscape: Landscape;
}

function Meadow({ picture, landscape: { greens, flowers } }: MapProps): VNode {
  const squares = allSquares(picture).map((square) => ({
    square,
    x: columnOf(picture, square),
    y: rowOf(picture, square),
  }));
  const land = squares.filter(({ square }) => !isWater(picture, square) && !isRock(picture, square));
  const marks = (shift: number, shape: string, every: number): string =>
    land
      .filter(({ x, y }) => (2 * x + y) % every === 0)
      .map(({ x, y }) => {
        const [across, down] = TUFTS[(3 * x + 7 * y + shift) % TUFTS.length];
        return `M${100 * x + across} ${100 * y + down}${shape}`;
      })
      .join('');
  return (
    <>
      <rect
        x="-100"
        y="-100"
        width={100 * picture.width + 200}
        height={100 * picture.height + 200}
        fill={greens.meadow}
      />
      <path
        class="fields"
        d={land
          .map(
            ({ x, y }) =>
              `M${100 * x + 3} ${100 * y + 15}q0-12 12-12h70q12 0 12 12v70q0 12-12 12h-70q-12 0-12-12z`,
          )
          .join('')}
        fill={greens.field}
      />
      <g fill="none" stroke-linecap="round">
        <path d={marks(0, 'l-3-5m6 5v-7m3 7l3-5', 1)} stroke={greens.lawn} stroke-width="1.8" />
        <path d={marks(2, 'h.1m7 4h.1m-9 3h.1', 3)} stroke={flowers} stroke-width="3.2" />
      </g>
    </>
  );
}

/** Sand that runs from a beach to each of its shores. The coast is drawn over what reaches too far. */
function strand(picture: Picture, square: Square): string {
  const [x, y] = [100 * columnOf(picture, square) + 50, 100 * rowOf(picture, square) + 50];
  const { shores, joins } = plotOf(picture, square, 'BCH');
  return shores
    .map((side) => {
      const [dx, dy] = STEPS[side];
      const at = (out: number, across: number): string =>
        `${x + dx * out - dy * across} ${y + dy * out + dx * across}`;
      // Between two beaches it is wider, so that no grass is left between their strands.
      const [from, to] = [-1, 1].map((way) => {
        const along = SIDES.find((other) => STEPS[other][0] === -dy * way && STEPS[other][1] === dx * way);
        return way * (along && joins.includes(along) ? 56 : 47);
      });
      return `M${at(20, from)}C${at(55, from)} ${at(85, 1.2 * from)} ${at(85, 0)}C${at(85, 1.2 * to)} ${at(55, to)} ${at(20, to)}z`;
    })
    .join('');
}

/** All the ground of one kind. It is traced again only when a building with that ground comes or goes. */
function SharedGround({
  picture,
  landscape,
  ground,
  map,
}: MapProps & { ground: Ground; map: string }): VNode {
  const squares = allSquares(picture).filter((square) => {
    const tile = picture.tiles[square];
    return tile !== null && ART[tile.code].ground === ground;
  });
  return useMemo(() => {
    const loops = loopsOf(picture, (square) => squares.includes(square), 'apart');
    return (
      <g fill={paintOf(ground, landscape)}>
        {ground === 'sand' && <path d={squares.map((square) => strand(picture, square)).join('')} />}
        <path d={roundedPath(loops, 3, 14)} />
      </g>
    );
  }, [map, squares.join()]);
}

/** Fills its parent, which has a margin of sea round the squares: a quarter of one at each side, 0.2 above and 0.35 below. */
export function Land({ picture }: { picture: Picture }): VNode {
  const map = `${picture.width}×${picture.height} ${picture.terrain.join()}`;
  const props = { picture, landscape: landscapeOf(picture, picture.terrain) };
  const [meadow, ...scenery] = useMemo(
    () => [<Meadow {...props} />, <Coast {...props} />, <Waters {...props} />, <Rocks {...props} />],
    [map],
  );
  return (
    <svg
      class="land"
      viewBox={`-25 -20 ${100 * picture.width + 50} ${100 * picture.height + 55}`}
      aria-hidden="true"
    >
      {meadow}
      {GROUNDS.map((ground) => (
        <SharedGround key={ground} {...props} ground={ground} map={map} />
      ))}
      {scenery}
    </svg>
  );
}
