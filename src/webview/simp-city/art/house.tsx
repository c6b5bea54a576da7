// Pale houses with bright pitched roofs, each with a tree. Beside a factory one lies under smog, and its tree is bare.
import type { VNode } from 'preact';
import type { Art } from './plot';
import { PAINT, ROUND, Shadow, Tree, windows } from './scenery';

const ROOFS = [PAINT.red, PAINT.blue, '#e58a3c'];
const SOOTY = '#cfc6bb';
const PANE = { fill: PAINT.glass, stroke: PAINT.wood, 'stroke-width': 1.5 };

function Smog(): VNode {
  return (
    <>
      <path d="M84 75V52m0 13l-6-7m6 2l6-7" {...ROUND} stroke={PAINT.wood} stroke-width="3" />
      <path
        d="M19 37a9 9 0 0 1 0-18a13 13 0 0 1 23-6a11 11 0 0 1 19 2a10 10 0 0 1 16 6a8 8 0 0 1 2 16z"
        fill="#6b6572e6"
      />
      <path d="M23 28h22m8-4h14" {...ROUND} stroke="#958f9b" stroke-width="3" />
      <path d="M9 45h19m32-1h27M50 53h14" {...ROUND} stroke="#6b6572b3" stroke-width="4.5" />
    </>
  );
}

function Door({ x }: { x: number }): VNode {
  return (
    <>
      <path d={`M${x + 1} 78h10l2 14h-14z`} fill={PAINT.paving} />
      <path d={`M${x} 78V64a6 6 0 0 1 12 0v14z`} fill={PAINT.wood} />
    </>
  );
}

const SHAPES: readonly ((wall: string, roof: string) => VNode)[] = [
  (wall, roof) => (
    <>
      <rect x="56" y="22" width="8" height="18" fill={PAINT.brick} />
      <path d="M20 78V48l24-22 24 22v30z" fill={wall} />
      <path d="M20 54V48l24-22 24 22v6L44 33z" fill={PAINT.shadow} />
      <path d="M14 50 44 22l30 28" {...ROUND} stroke={roof} stroke-width="9" />
      <circle cx="44" cy="46" r="4" {...PANE} />
      <path d={windows(24.5, 59, 2, 30, 9, 10)} {...PANE} />
      <Door x={38} />
    </>
  ),
  (wall, roof) => (
    <>
      <rect x="26" y="21" width="8" height="14" fill={PAINT.brick} />
      <path d="M16 50h56v28H16z" fill={wall} />
      <path d="M16 50h56v6H16z" fill={PAINT.shadow} />
      <path d="M13 50l11-20h40l11 20z" {...ROUND} fill={roof} stroke={roof} stroke-width="4" />
      <path d="M43 47v-8l7-6 7 6v8z" fill={wall} />
      <path d={windows(47, 39, 1, 0, 6, 6) + windows(40, 60, 2, 15, 10, 10)} {...PANE} />
      <Door x={22} />
    </>
  ),
  (wall, roof) => (
    <>
      <path d="M14 58h22v20H14z" fill={wall} />
      <path d="M14 58h22v20h-4V62H14z" fill={PAINT.shadow} />
      <path d="M12 58l7-11h17v11z" {...ROUND} fill={roof} stroke={roof} stroke-width="3" />
      <path d="M35 78V36l18-18 18 18v42z" fill={wall} />
      <path d="M35 42v-6l18-18 18 18v6L53 25z" fill={PAINT.shadow} />
      <path d="M31 38l22-22 22 22" {...ROUND} stroke={roof} stroke-width="8" />
      <path d={windows(42, 42, 2, 14) + windows(19, 64, 1, 0, 8, 8) + windows(58, 61, 1, 0)} {...PANE} />
      <Door x={41} />
    </>
  ),
  (wall, roof) => (
    <>
      <rect x="58" y="25" width="7" height="14" fill={PAINT.brick} />
      <path d="M44 54h29v24H44z" fill={wall} />
      <path d="M44 54h29v5H52v19h-8z" fill={PAINT.shadow} />
      <path d="M34 35h33l9 18H44z" {...ROUND} fill={roof} stroke={roof} stroke-width="4" />
      <path d="M15 78V50l17-19 17 19v28z" fill={wall} />
      <path d="M15 56v-6l17-19 17 19v6L32 38z" fill={PAINT.shadow} />
      <path d="M11 52l21-23 21 23" {...ROUND} stroke={roof} stroke-width="8" />
      <path d={windows(22, 57, 2, 10, 10, 12)} {...PANE} />
      <Door x={56} />
    </>
  ),
];

export const house: Art = {
  ground: 'grass',
  reads: ['isSpoiled'],
  draw: ({ shape, tone, isSpoiled, landscape }) => (
    <>
      <Shadow x={12} y={78} width={65} />
      {SHAPES[shape](isSpoiled ? SOOTY : PAINT.cream, ROOFS[tone])}
      {isSpoiled ? <Smog /> : <Tree kind={landscape.tree} x={84} y={72 + tone} size={0.9} />}
    </>
  ),
};
