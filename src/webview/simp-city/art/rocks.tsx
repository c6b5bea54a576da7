// Rock: a crag on each square, and a saddle between neighbours, so that a line of them is a ridge.
import type { VNode } from 'preact';
import { allSquares, columnOf, rowOf } from '../../../engine/grid';
import type { Picture } from '../../../engine/simp-city/view/view';
import type { Landscape } from './landscapes';
import { curvedPath, loopsOf } from './outline';
import { beside, isRock } from './plot';
import { PAINT, ROUND, Tree } from './scenery';

interface Placed {
  /** The middle of its foot. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly landscape: Landscape;
}

interface CragShape {
  readonly outline: string;
  readonly shade: string;
  /** What tops the tallest. */
  cap?(landscape: Landscape): VNode;
}

const PEAK: CragShape = {
  outline: 'M-39 0l13-29 7-4L-3-66l10 9 11 25 7 4L39 0Q0 7-39 0z',
  shade: 'M-3-66l10 9 11 25 7 4L39 0Q22 3 6 3.5L-3-17l7-14-8-15zM-19-33l3 14-6 12 1-13z',
};

const CRAGS: Record<Landscape['crag'], CragShape> = {
  peak: PEAK,
  snowy: {
    ...PEAK,
    cap: () => (
      <>
        <path d="M-3-66l-14 29 8-4 6 9 4-6-5-8z" fill={PAINT.white} />
        <path d="M-3-66l10 9 9 20-8-4-4 10-8-15z" fill="#dbe2ee" />
      </>
    ),
  },
  volcano: {
    outline: 'M-40 0q22-18 29-50h21q8 32 30 50Q0 7-40 0z',
    shade: 'M2-50h8q8 32 30 50Q24 3 10 3.5L3-18l3-10zM-12-30l1 14-9 12z',
    cap: () => (
      <>
        <path d="M-11-50q10-5 21 0l2 8-5-3-3 11-4-11-5 6-2-6-6 3z" fill="#f0703c" />
        <path d="M0-58h.1M6-63h5" {...ROUND} stroke={PAINT.white} stroke-width="7" opacity="0.8" />
      </>
    ),
  },
  mesa: {
    outline: 'M-39 0l12-17 3-27 5-3 1-9h29l2 12 9 2 4 25L39 0Q0 7-39 0z',
    shade: 'M3-56h8l2 12 9 2 4 25L39 0Q24 3 12 3.5L6-17zM-25-36H5v3h-30zM-26-22H6v4h-33z',
  },
  pillar: {
    outline: 'M-34 0q-3-38 9-38q5 0 7 7q-3-33 15-33t19 40q17-9 18 24Q0 7-34 0z',
    shade: 'M-3-64q17 0 19 40q17-9 18 24Q18 3 4 3.5Q10-40-3-64zM-18-31l3 26-5-12z',
    cap: ({ greens }) => (
      <path
        d="M-17-50q1-16 14-16t16 18q-5 3-8-3q-5 5-9-1q-7 7-13 2zM-33-28q1-12 8-12q6 0 8 10q-5 3-8-1q-3 5-8 3z"
        fill={greens.lawn}
      />
    ),
  },
};

function Crag({ x, y, size, landscape }: Placed): VNode {
  const crag = CRAGS[landscape.crag];
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <ellipse cx="3" rx="42" ry="7" fill={PAINT.shadow} />
      <path d={crag.outline} fill={landscape.rock.lit} />
      <path d={crag.shade} fill={landscape.rock.shaded} />
      {size > 0.9 && crag.cap?.(landscape)}
    </g>
  );
}

const Sapling = ({ landscape, ...place }: Placed): VNode => <Tree kind={landscape.tree} {...place} />;

/** All of a map's rock. */
export function Rocks({ picture, landscape }: { picture: Picture; landscape: Landscape }): VNode {
  const rocks = allSquares(picture).filter((square) => isRock(picture, square));
  const props = rocks.flatMap((square) => {
    const [column, row] = [columnOf(picture, square), rowOf(picture, square)];
    const [x, y, variant] = [100 * column, 100 * row, (column + 2 * row) % 3];
    const lean = variant === 1 ? -1 : 1;
    const joins = (side: 'right' | 'down'): boolean => isRock(picture, beside(picture, square, side) ?? -1);
    return [
      { Prop: Crag, x: x + 50 - 3 * lean, y: y + 76, size: [1, 1.06, 0.94][variant] },
      { Prop: Crag, x: x + 50 + 21 * lean, y: y + 86, size: 0.5 },
      { Prop: Sapling, x: x + 50 - 27 * lean, y: y + 88, size: 0.7 },
      ...(joins('right') ? [{ Prop: Crag, x: x + 100, y: y + 68, size: 0.84 }] : []),
      ...(joins('down') ? [{ Prop: Crag, x: x + 50 - 12 * lean, y: y + 130, size: 0.86 }] : []),
    ];
  });
  const loops = loopsOf(picture, (square) => isRock(picture, square), 'apart');
  return (
    <>
      <path d={curvedPath(loops, (_, x, y) => 2 * Math.sin(9 * x + 7 * y) - 5)} fill={landscape.rock.scree} />
      {props
        .sort((a, b) => a.y - b.y)
        .map(({ Prop, ...place }, index) => (
          <Prop key={index} {...place} landscape={landscape} />
        ))}
    </>
  );
}
