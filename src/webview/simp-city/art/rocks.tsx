// Rock: a crag on each square, and a saddle between neighbours, so that a line of them is a ridge.
import type { VNode } from 'preact';
import { allSquares, columnOf, rowOf } from '../../../engine/grid';
import type { Picture } from '../../../engine/simp-city/view/view';
import { curvedPath, loopsOf } from './outline';
import { beside, isRock } from './plot';
import { PAINT } from './scenery';

const [SCREE, LIT, SHADED] = ['#9aa088', '#b9b4ae', '#7f7c85'];

interface Peak {
  /** The middle of its foot. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

function Crag({ x, y, size }: Peak): VNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <ellipse cx="3" rx="42" ry="7" fill={PAINT.shadow} />
      <path d="M-39 0l13-29 7-4L-3-66l10 9 11 25 7 4L39 0Q0 7-39 0z" fill={LIT} />
      <path d="M-3-66l10 9 11 25 7 4L39 0Q22 3 6 3.5L-3-17l7-14-8-15z" fill={SHADED} />
      <path d="M-19-33l3 14-6 12 1-13z" fill={SHADED} />
      {size > 0.9 && (
        <>
          <path d="M-3-66l-10.5 22 6-3 5 7 3-4z" fill={PAINT.white} />
          <path d="M-3-66l10 9 6 14-6-3-4 6-6.5-7z" fill="#dbe2ee" />
        </>
      )}
    </g>
  );
}

function Pine({ x, y }: Peak): VNode {
  return <path d={`M${x} ${y - 22}l6 10h-3l6 9h-7.5v4h-3v-4h-7.5l6-9h-3z`} fill={PAINT.leaf} />;
}

/** All of a map's rock. */
export function Rocks({ picture }: { picture: Picture }): VNode {
  const rocks = allSquares(picture).filter((square) => isRock(picture, square));
  const props = rocks.flatMap((square) => {
    const [column, row] = [columnOf(picture, square), rowOf(picture, square)];
    const [x, y, variant] = [100 * column, 100 * row, (column + 2 * row) % 3];
    const lean = variant === 1 ? -1 : 1;
    const joins = (side: 'right' | 'down'): boolean => isRock(picture, beside(picture, square, side) ?? -1);
    return [
      { Prop: Crag, x: x + 50 - 3 * lean, y: y + 76, size: [1, 1.06, 0.94][variant] },
      { Prop: Crag, x: x + 50 + 21 * lean, y: y + 86, size: 0.5 },
      { Prop: Pine, x: x + 50 - 27 * lean, y: y + 88, size: 1 },
      ...(joins('right') ? [{ Prop: Crag, x: x + 100, y: y + 68, size: 0.84 }] : []),
      ...(joins('down') ? [{ Prop: Crag, x: x + 50 - 12 * lean, y: y + 130, size: 0.86 }] : []),
    ];
  });
  const loops = loopsOf(picture, (square) => isRock(picture, square), 'apart');
  return (
    <>
      <path d={curvedPath(loops, (_, x, y) => 2 * Math.sin(9 * x + 7 * y) - 5)} fill={SCREE} />
      {props
        .sort((a, b) => a.y - b.y)
        .map(({ Prop, ...place }, index) => (
          <Prop key={index} {...place} />
        ))}
    </>
  );
}
