// Flat-fronted shops on paving, each with a striped awning: a grocer's, a café, a tall store or a baker's.
import type { VNode } from 'preact';
import type { Art } from './plot';
import { PAINT, ROUND, Shadow, windows } from './scenery';

interface Paints {
  readonly wall: string;
  readonly trim: string;
  readonly stripe: string;
}

const TONES: readonly Paints[] = [
  { wall: PAINT.teal, trim: '#1f726d', stripe: PAINT.red },
  { wall: '#3f86ae', trim: '#2a5f80', stripe: '#f0a92f' },
  { wall: '#3d9470', trim: '#286a50', stripe: '#e2607f' },
];

/** Each stripe is 10 wide. */
function Awning({ x, y, stripes, fill }: { x: number; y: number; stripes: number; fill: string }): VNode {
  return (
    <>
      {Array.from({ length: stripes }, (_, stripe) => (
        <path
          key={stripe}
          d={`M${x + 10 * stripe} ${y}h10v11a5 5 0 0 1-10 0z`}
          fill={stripe % 2 ? PAINT.white : fill}
        />
      ))}
    </>
  );
}

function Sign({ x, y, ink }: { x: number; y: number; ink: string }): VNode {
  return (
    <>
      <rect x={x} y={y} width="32" height="8" rx="3" fill={PAINT.cream} />
      <path d={`M${x + 6} ${y + 4}h20`} {...ROUND} stroke={ink} stroke-width="2.5" stroke-dasharray="5 4" />
    </>
  );
}

const SHAPES: readonly ((paints: Paints) => VNode)[] = [
  ({ wall, trim, stripe }) => (
    <>
      <path d="M19 24h62v55H19z" fill={wall} />
      <rect x="16" y="19" width="68" height="7" rx="2" fill={trim} />
      <Sign x={34} y={29} ink={wall} />
      <path d="M24 54h33v19H24z" fill={PAINT.glass} />
      <path d="M62 54h14v25H62z" fill={PAINT.cream} />
      {[PAINT.red, PAINT.amber, PAINT.lightLeaf].map((fill, index) => (
        <circle key={fill} cx={31.5 + 9 * index} cy="68.5" r="3.5" fill={fill} />
      ))}
      <Awning x={15} y={41} stripes={7} fill={stripe} />
    </>
  ),
  ({ wall, trim, stripe }) => (
    <>
      <path d="M57 17h3a4 4 0 0 1 0 8h-3" {...ROUND} stroke={PAINT.wood} stroke-width="2.5" />
      <path d="M40 14h18v9a9 9 0 0 1-18 0z" fill={PAINT.wood} />
      <path d="M18 35h64v44H18z" fill={wall} />
      <rect x="15" y="31" width="70" height="6" rx="2" fill={trim} />
      <path d="M23 54h13v25H23z" fill={PAINT.cream} />
      <path d={windows(41, 54, 2, 19, 17, 18)} fill={PAINT.glass} />
      <Awning x={15} y={41} stripes={7} fill={stripe} />
      <path
        d="M51 75h16m-8 0v11M45 75v11m0-5h5v5M73 75v11m0-5h-5v5"
        {...ROUND}
        stroke={PAINT.wood}
        stroke-width="2.2"
      />
    </>
  ),
  ({ wall, trim, stripe }) => (
    <>
      <path d="M20 79V21h17v-7h26v7h17v58z" fill={wall} />
      <path d="M19 21h18v-7h26v7h18" {...ROUND} stroke={trim} stroke-width="4.5" />
      <path d={windows(27, 28, 3, 18, 10, 12)} fill={PAINT.cream} />
      <path d={windows(24, 58, 2, 36, 16, 16)} fill={PAINT.glass} />
      <path d="M44 58h12v21H44z" fill={PAINT.cream} />
      <path d="M28 74l4-9 4 9zM64 74l4-9 4 9z" fill={stripe} />
      <Awning x={15} y={45} stripes={7} fill={stripe} />
    </>
  ),
  ({ wall, trim, stripe }) => (
    <>
      <path d="M18 79V32h14a18 16 0 0 1 36 0h14v47z" fill={wall} />
      <path d="M17 32h15a18 16 0 0 1 36 0h15" {...ROUND} stroke={trim} stroke-width="4.5" />
      <circle cx="50" cy="31" r="5.5" fill="none" stroke={PAINT.amber} stroke-width="4.5" />
      <path d="M42 55h35v18H42z" fill={PAINT.glass} />
      <path d="M23 55h14v24H23z" fill={PAINT.cream} />
      <path d="M48 69l7-2m9 2l7-2" {...ROUND} stroke="#cf8c45" stroke-width="5.5" />
      <Awning x={15} y={43} stripes={7} fill={stripe} />
    </>
  ),
];

export const shop: Art = {
  ground: 'paving',
  reads: [],
  draw: ({ shape, tone }) => (
    <>
      <Shadow x={15} y={79} width={72} />
      {SHAPES[shape](TONES[tone])}
    </>
  ),
};
