// A stretch of road. It runs on into its neighbours, and has barriers at its ends until it is full and opens.
import type { VNode } from 'preact';
import type { Art } from './plot';
import { PAINT, Tree } from './scenery';

export const CAR_COLOURS = [PAINT.red, PAINT.white, PAINT.sea, PAINT.amber];

/** A car from above, in the near lane heading right or the far lane heading left. */
export function Car({ x, heading, fill }: { x: number; heading: 1 | -1; fill: string }): VNode {
  return (
    <g transform={`translate(${x} ${52 + 11 * heading}) scale(${heading} 1)`}>
      <rect x="-13" y="-6" width="26" height="12" rx="4.5" fill={fill} />
      <path d="M3-4.5h4v9H3zM-8-4.5h3v9h-3z" fill="#26303f" />
    </g>
  );
}

function Lamp(): VNode {
  return (
    <>
      <path d="M0 0v-15" stroke={PAINT.asphalt} stroke-width="2" />
      <circle cy="-16" r="3.2" fill={PAINT.amber} stroke={PAINT.asphalt} stroke-width="1.2" />
    </>
  );
}

function RoadSign(): VNode {
  return (
    <>
      <path d="M0 0v-9" stroke={PAINT.asphalt} stroke-width="2" />
      <rect x="-8" y="-18" width="16" height="10" rx="2" fill={PAINT.blue} />
      <path d="M-4-13h8m-3-2.5l3 2.5-3 2.5" fill="none" stroke={PAINT.white} stroke-width="1.5" />
    </>
  );
}

/** For each shape: what stands beside the road, and how far along it. */
const VERGES: readonly (readonly ['tree' | 'lamp' | 'sign', number])[][] = [
  [
    ['tree', 22],
    ['tree', 39],
  ],
  [['lamp', 50]],
  [
    ['tree', 30],
    ['sign', 70],
  ],
  [
    ['lamp', 28],
    ['tree', 72],
  ],
];

export const highway: Art = {
  ground: 'grass',
  reads: ['joins', 'joining', 'isInFullRoad'],
  draw({ joins, joining, shape, tone, landscape, isInFullRoad }) {
    // A road down a column is the same drawing turned clockwise, so that its left end is at the top.
    const isUpright = joining === 'column';
    const [left, right] = [
      joins.includes(isUpright ? 'up' : 'left'),
      joins.includes(isUpright ? 'down' : 'right'),
    ];
    const [from, to] = [left ? -10 : 5, right ? 110 : 95];
    const barriers = isInFullRoad ? '' : `${left ? '' : 'M11 34v36'}${right ? '' : 'M89 34v36'}`;
    return (
      <>
        <g transform={isUpright ? 'rotate(90 50 50)' : undefined}>
          <rect x={from} y="26" width={to - from} height="52" rx="4" fill={PAINT.paving} />
          <rect x={from} y="30" width={to - from} height="44" fill={PAINT.asphalt} />
          <path
            d={`M${left ? -7 : 18} 52H${right ? 107 : 83}`}
            stroke={PAINT.amber}
            stroke-width="2.5"
            stroke-dasharray="14 11"
          />
          <path d={barriers} stroke={PAINT.white} stroke-width="4" />
          <path d={barriers} stroke={PAINT.red} stroke-width="4" stroke-dasharray="7.2" />
          {isInFullRoad && (
            <>
              <Car x={[30, 44, 24, 38][shape]} heading={1} fill={CAR_COLOURS[tone]} />
              <Car x={[70, 76, 56, 62][shape]} heading={-1} fill={CAR_COLOURS[tone + 1]} />
            </>
          )}
        </g>
        {VERGES[shape].map(([prop, along]) => {
          const [x, y] = isUpright ? [87, along + 10] : [along, 24];
          return prop === 'tree' ? (
            <Tree key={along} kind={landscape.tree} x={x} y={y} size={0.6} />
          ) : (
            <g key={along} transform={`translate(${x} ${y})`}>
              {prop === 'lamp' ? <Lamp /> : <RoadSign />}
            </g>
          );
        })}
      </>
    );
  },
};
