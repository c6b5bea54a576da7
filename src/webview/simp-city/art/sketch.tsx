// A city too small for its scenery: the shape of its land, with a plain picture of each building.
import type { VNode } from 'preact';
import { columnOf, rowOf } from '../../../engine/grid';
import type { Sketch } from '../../../engine/simp-city/view/sketch';
import { ART } from '.';
import { loopsOf, roundedPath } from './outline';
import { PAINT } from './scenery';
import { urlAlone } from './tile-art';

/** It fits the box that it is given. */
export function SketchArt({ sketch, class: look }: { sketch: Sketch; class: string }): VNode {
  const { width, height, squares } = sketch;
  const land = roundedPath(
    loopsOf(sketch, (square) => squares[square] !== 'water', 'apart'),
    0,
    36,
  );
  return (
    <svg class={look} viewBox={`-30 -30 ${100 * width + 60} ${100 * height + 60}`} aria-hidden="true">
      <path
        d={land}
        fill={PAINT.meadow}
        fill-rule="evenodd"
        stroke={PAINT.sand}
        stroke-width="36"
        paint-order="stroke"
      />
      {squares.map((each, square) => {
        const [x, y] = [100 * columnOf(sketch, square), 100 * rowOf(sketch, square)];
        if (each === 'rock')
          return <path key={square} d={`M${x + 10} ${y + 85}l40-70 40 70z`} fill={PAINT.asphalt} />;
        return (
          each in ART && (
            <image key={square} x={x + 4} y={y + 4} width="92" height="92" href={urlAlone(each)} />
          )
        );
      })}
    </svg>
  );
}
