// Brick works on concrete, each with smoke: saw-toothed, a mill, a hall with a tank, or a power station.
import type { VNode } from 'preact';
import type { Art } from './plot';
import { PAINT, ROUND, Shadow, windows } from './scenery';

const BRICKS = [PAINT.brick, '#9f5148', '#bd7a4c'];
const ROOF = { ...ROUND, stroke: PAINT.asphalt, 'stroke-width': 3.5 };

/** Drifts to the left of x, y. */
function Smoke({ x, y }: { x: number; y: number }): VNode {
  return (
    <g transform={`translate(${x} ${y})`} fill={PAINT.white} opacity="0.9">
      <circle cx="-3" cy="-7" r="4.5" />
      <circle cx="-12" cy="-10" r="6" />
      <circle cx="-21" cy="-8" r="4" />
    </g>
  );
}

/** Its top is at x, y. */
function Chimney({ x, y }: { x: number; y: number }): VNode {
  return (
    <>
      <path d={`M${x - 5} ${y}h10L${x + 7} 79h-14z`} fill="#7f4336" />
      <path d={`M${x - 5.2} ${y + 5}h10.4l.2 5h-10.8z`} fill={PAINT.cream} />
    </>
  );
}

function Gate({ x }: { x: number }): VNode {
  return (
    <>
      <rect x={x} y="62" width="17" height="17" fill={PAINT.asphalt} />
      <path d={`M${x} 66h17m-17 4.5h17m-17 4.5h17`} stroke={PAINT.concrete} />
    </>
  );
}

const SHAPES: readonly ((brick: string) => VNode)[] = [
  (brick) => (
    <>
      <Smoke x={76} y={25} />
      <Chimney x={76} y={26} />
      <path d="M16 79V52l18-13v13l18-13v13l18-13v40z" fill={brick} />
      <path d="M16 52l18-13v13l18-13v13l18-13" {...ROOF} />
      <path d={windows(21, 60, 2, 12)} fill={PAINT.amber} />
      <Gate x={47} />
    </>
  ),
  (brick) => (
    <>
      <Smoke x={38} y={23} />
      <Chimney x={38} y={24} />
      <Chimney x={23} y={31} />
      <path d="M15 79V53h35V42l17-10v10l17-10v47z" fill={brick} />
      <path d="M15 53h35V42l17-10v10l17-10" {...ROOF} />
      <path d={windows(20, 61, 3, 12) + windows(56, 48, 2, 14)} fill={PAINT.amber} />
      <Gate x={60} />
    </>
  ),
  (brick) => (
    <>
      <Smoke x={56} y={23} />
      <Chimney x={56} y={24} />
      <path d="M58 58h12" stroke={PAINT.asphalt} stroke-width="4" />
      <path d="M67 79V46a9.5 8 0 0 1 19 0v33z" fill="#e4e7e6" />
      <path d="M79 79V38.5q7 2 7 7.5v33z" fill={PAINT.shadow} />
      <path d="M67 52h19v4H67z" fill={PAINT.red} />
      <path d="M14 79V53q24-24 48 0v26z" fill={brick} />
      <path d="M13 54q25-26 50 0" {...ROOF} />
      <path d={windows(18, 62, 2, 32) + windows(29, 50, 3, 6.5, 5, 6)} fill={PAINT.amber} />
      <Gate x={29.5} />
    </>
  ),
  (brick) => (
    <>
      <Smoke x={42} y={27} />
      <Chimney x={75} y={21} />
      <path d="M19 28h26q-3 24 6 51H13q9-27 6-51z" fill="#858b98" />
      <path d="M19.4 33h25.2l-.3 5H19.7z" fill={PAINT.cream} />
      <path d="M36 79V56l16-11v11l16-11v11h18v23z" fill={brick} />
      <path d="M36 56l16-11v11l16-11v11h18" {...ROOF} />
      <path d={windows(62, 63, 2, 11.5)} fill={PAINT.amber} />
      <Gate x={40} />
    </>
  ),
];

export const factory: Art = {
  ground: 'concrete',
  reads: [],
  draw: ({ shape, tone }) => (
    <>
      <Shadow x={11} y={79} width={79} />
      {SHAPES[shape](BRICKS[tone])}
    </>
  ),
};
