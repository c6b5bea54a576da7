// A city too small for its scenery: the shape of its land, with a plain picture of each building.
import type { VNode } from 'preact';
import { columnOf, rowOf } from '../../../engine/grid';
import type { Sketch } from '../../../engine/simp-city/view/sketch';
import { ART } from '.';
import { landscapeOf } from './landscapes';
import { loopsOf, roundedPath } from './outline';
import { PAINT } from './scenery';
import { urlAlone } from './tile-art';

/** It fits the box that it is given. */
export function SketchArt({ sketch, class: look }: { sketch: Sketch; class: string }): VNode {
  const { width, height, squares } = sketch;
  const landscape = landscapeOf(sketch, squares);
  const loops = loopsOf(sketch, (square) => squares[square] !== 'water', 'apart');
  const land = roundedPath(loops, 0, 36);
  /** The same edge in rock, seen through a strip along the top or the bottom. */
  const cliff = (y: number, drop: number): VNode => (
    <svg
      x="-30"
      y={y}
      width={100 * width + 60}
      height="70"
      viewBox={`-30 ${y - drop} ${100 * width + 60} 70`}
    >
      <path d={land} fill={landscape.rock.shaded} stroke={landscape.rock.shaded} stroke-width="40" />
    </svg>
  );
  return (
    <svg
      class={look}
      viewBox={`-35 -40 ${100 * width + 70} ${100 * height + 90}`}
      style={{ background: landscape.water.deeps }}
      aria-hidden="true"
    >
      <path d={land} fill="none" stroke={PAINT.sand} stroke-width="36" />
      {cliff(-45, 0)}
      {cliff(100 * height - 25, 14)}
      <path d={land} fill={landscape.greens.field} fill-rule="evenodd" />
      {squares.map((each, square) => {
        const [x, y] = [100 * columnOf(sketch, square), 100 * rowOf(sketch, square)];
        if (each === 'rock')
          return <path key={square} d={`M${x + 10} ${y + 85}l40-70 40 70z`} fill={landscape.rock.shaded} />;
        return (
          each in ART && (
            <image key={square} x={x + 4} y={y + 4} width="92" height="92" href={urlAlone(each, landscape)} />
          )
        );
      })}
    </svg>
  );
}
