// Ships seen from above, bow to the right, drawn 100 units to a square.
import type { VNode } from 'preact';
import type { ShipPlacement } from '../../engine/battleship/layout';
import type { ShipType } from '../../engine/battleship/options';
import { columnOf, rowOf, type Size } from '../../engine/grid';

// A wreck or a ghost is the same drawing, with these properties set by its class.
const HULL = 'var(--hull, #c3ccd6)';
const DECK = 'var(--deck, #8d99a8)';
const STEEL = 'var(--steel, #556172)';
const OUTLINE = 'var(--ship-outline, #1f2a37)';

function Turret({ x, facing }: { x: number; facing: 1 | -1 }): VNode {
  return (
    <g transform={`translate(${x} 50) scale(${facing} 1)`}>
      <path d="M0-5h32M0 5h32" stroke={OUTLINE} stroke-width="5" stroke-linecap="round" />
      <circle r="15" fill={STEEL} />
    </g>
  );
}

function Submarine({ length }: { length: number }): VNode {
  return (
    <>
      <path d="M9 33v34l20-17z" fill={STEEL} stroke={OUTLINE} stroke-width="3" stroke-linejoin="round" />
      <rect
        x="16"
        y="29"
        width={length - 24}
        height="42"
        rx="21"
        fill={DECK}
        stroke={OUTLINE}
        stroke-width="4"
      />
      <rect x={length * 0.55 - 17} y="41" width="34" height="18" rx="9" fill={HULL} />
    </>
  );
}

function Carrier({ length }: { length: number }): VNode {
  return (
    <>
      <path
        d={`M10 22l20-9H${length - 70}l60 20v34l-60 20H30l-20-9z`}
        fill={STEEL}
        stroke={HULL}
        stroke-width="5"
        stroke-linejoin="round"
      />
      <path d={`M34 54H${length - 36}`} stroke="#f6c04f" stroke-width="4" stroke-dasharray="26 18" />
      <rect x={length * 0.55} y="18" width="76" height="20" rx="5" fill={HULL} />
      {[80, 150].map((x) => (
        <path
          key={x}
          d={`M${x} 31h36m-22-11l8 11-8 11`}
          fill="none"
          stroke={HULL}
          stroke-width="5"
          stroke-linecap="round"
        />
      ))}
    </>
  );
}

function Warship({ length }: { length: number }): VNode {
  const bridge = length * 0.42;
  return (
    <>
      <path
        d={`M34 19H${length - 90}q56 4 82 31q-26 27-82 31H34q-24-3-24-31t24-31z`}
        fill={HULL}
        stroke={OUTLINE}
        stroke-width="4"
      />
      <rect x={bridge - length * 0.13} y="33" width={length * 0.26} height="34" rx="9" fill={DECK} />
      <circle cx={bridge} cy="50" r="9" fill={OUTLINE} />
      <Turret x={length - 68} facing={1} />
      {length > 200 && <Turret x={58} facing={-1} />}
      {length > 300 && <Turret x={length - 134} facing={1} />}
    </>
  );
}

function Hull({ ship: { kind, size } }: { ship: ShipType }): VNode {
  const Kind = kind === 'submarine' ? Submarine : kind === 'carrier' ? Carrier : Warship;
  return <Kind length={100 * size} />;
}

/** A ship in its placement, inside a grid's SVG. */
export function PlacedShip({
  ship,
  placement,
  size,
  class: look,
}: {
  ship: ShipType;
  placement: ShipPlacement;
  size: Size;
  class?: string;
}): VNode {
  const corner = `translate(${100 * columnOf(size, placement.first)} ${100 * rowOf(size, placement.first)})`;
  return (
    <g class={look} transform={placement.heading === 'down' ? `${corner} rotate(90 50 50)` : corner}>
      <Hull ship={ship} />
    </g>
  );
}

/** A ship by itself, for a list. */
export function ShipIcon({ ship }: { ship: ShipType }): VNode {
  return (
    <svg
      class="ship-icon"
      viewBox={`0 0 ${100 * ship.size} 100`}
      style={{ '--squares': ship.size }}
      aria-hidden="true"
    >
      <Hull ship={ship} />
    </svg>
  );
}

/** A white peg for a miss and a red burst for a hit: they differ in shape as well as colour. */
export function ShotMark({ isHit, class: look }: { isHit: boolean; class?: string }): VNode {
  return (
    <svg class={look} viewBox="0 0 100 100" aria-hidden="true">
      {isHit ? (
        <path
          class="hit"
          transform="translate(10 10) scale(0.8)"
          d="M50 12l9 21 22-9-9 22 17 10-21 7 4 23-19-13-15 16-3-22-23-3 18-15-12-20 23 4z"
          fill="#e5271c"
          stroke="#fff"
          stroke-width="4"
          stroke-linejoin="round"
        />
      ) : (
        <circle class="miss" cx="50" cy="50" r="15" fill="#fff" />
      )}
    </svg>
  );
}
