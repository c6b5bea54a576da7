// The rack's face, and what is drawn over it when a game is won.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ConnectFourView } from '../../engine/connect-four/view';
import { allSquares, columnOf, rowOf, type Size, type Square } from '../../engine/grid';
import { Effects, Ripple, Sparks, Spot } from '../controls/effects';
import { useArrival } from '../controls/use-arrivals';

/** In milliseconds: by now the winning disc has landed, even if it waited for the one before. */
const LANDED = 520;

/** A plate with a hole for each square, which lies over the discs. */
export function RackFace({ size }: { size: Size }): VNode {
  const { width, height } = size;
  return useMemo(() => {
    const circles = (radius: number, drop = 0): string =>
      allSquares(size)
        .map(
          (square) =>
            `M${100 * columnOf(size, square) + 50 - radius} ${100 * rowOf(size, square) + 50 + drop}a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0z`,
        )
        .join('');
    return (
      <svg
        class="rack-face"
        viewBox={`0 0 ${100 * width} ${100 * height}`}
        preserveAspectRatio="none"
        fill-rule="evenodd"
        aria-hidden="true"
      >
        <path d={`M-9-9H${100 * width + 9}V${100 * height + 9}H-9z${circles(41)}`} fill="var(--rack)" />
        <path d={circles(44, 1.5) + circles(41)} fill="#5c88e0" />
        <path d={circles(43, -1.5) + circles(40.5, 0.5)} fill="#1a3a80" />
      </svg>
    );
  }, [width, height]);
}

/** A stroke through each winning line. */
export function WinningLines({
  size,
  lines,
  isNew,
}: {
  size: Size;
  lines: ConnectFourView['winningLines'];
  isNew: boolean;
}): VNode {
  const centre = (square: Square): string => `${columnOf(size, square) + 0.5} ${rowOf(size, square) + 0.5}`;
  const strokes = lines.map((line) => `M${centre(line[0])}L${centre(line[3])}`);
  return (
    <svg
      class={isNew ? 'winning-lines is-new' : 'winning-lines'}
      viewBox={`0 0 ${size.width} ${size.height}`}
      aria-hidden="true"
    >
      {lines.map(([first, , , last]) => (
        <line
          key={`${first} ${last}`}
          x1={columnOf(size, first) + 0.5}
          y1={rowOf(size, first) + 0.5}
          x2={columnOf(size, last) + 0.5}
          y2={rowOf(size, last) + 0.5}
        />
      ))}
      {strokes.map((stroke) => (
        <path key={stroke} d={stroke} />
      ))}
    </svg>
  );
}

/** Rings and sparks along the winning discs, if the game was won while the rack was on screen. */
export function WinEffects({ view }: { view: ConnectFourView }): VNode | null {
  const arrival = useArrival(view.played.length, view);
  const squares = [...new Set(arrival?.after.winningLines.flat())];
  if (squares.length === 0) return null;
  return (
    <Effects>
      {squares.map((square, index) => (
        <Spot key={square} size={view} square={square} delay={LANDED + 110 * index}>
          <Ripple />
          <Sparks />
        </Spot>
      ))}
    </Effects>
  );
}
