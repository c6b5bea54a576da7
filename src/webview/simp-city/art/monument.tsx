// White stone tipped with gold, on a round lilac plaza: an obelisk, an arch, a column or a rotunda.
import type { VNode } from 'preact';
import type { Art } from './plot';
import { PAINT, ROUND, Shadow, Tree, windows } from './scenery';

const PLAZAS = ['#b8a9cf', '#aea6d4', '#c2a8cb'];

const SHAPES: readonly (() => VNode)[] = [
  () => (
    <>
      <rect x="36" y="64" width="28" height="8" rx="1.5" fill={PAINT.cream} />
      <path d="M41 64l3-44h12l3 44z" fill={PAINT.white} />
      <path d="M50 20h6l3 44h-9z" fill={PAINT.paving} />
      <path d="M44 20l6-12 6 12z" fill={PAINT.amber} />
    </>
  ),
  () => (
    <>
      <path d="M31 72V30h38v42H58V52a8 8 0 0 0-16 0v20z" fill={PAINT.white} />
      <path d="M64 30h5v42h-5zM31 33h38v3H31z" fill={PAINT.paving} />
      <rect x="28" y="26" width="44" height="7" rx="1.5" fill={PAINT.cream} />
      <path d="M40 26l-2-12 7 5 5-9 5 9 7-5-2 12z" fill={PAINT.amber} />
    </>
  ),
  () => (
    <>
      <path d="M44 30h12v30H44z" fill={PAINT.white} />
      <path d="M51 30h5v30h-5z" fill={PAINT.paving} />
      <path d="M38 58h24v14H38zM40 27h20v5H40z" fill={PAINT.cream} />
      <path
        d="M45 62h10v6H45zM50 5l3.2 7.5 8 .7-6 5.3 1.8 8.5-7-4.5-7 4.5 1.8-8.5-6-5.3 8-.7z"
        fill={PAINT.amber}
      />
    </>
  ),
  () => (
    <>
      <path d="M33 42h34v28H33z" fill="#8a7ba6" />
      <path d={windows(31, 42, 4, 10.8, 5.6, 28)} fill={PAINT.white} />
      <path d="M33 38a17 18 0 0 1 34 0z" fill={PAINT.amber} />
      <path d="M50 20a17 18 0 0 1 17 18H57q0-12-7-18z" fill={PAINT.shadow} />
      <path d="M50 20v-7" {...ROUND} stroke={PAINT.amber} stroke-width="3" />
      <path d="M29 37h42v6H29zM30 68h40v4H30z" fill={PAINT.cream} />
    </>
  ),
];

export const monument: Art = {
  ground: 'grass',
  reads: [],
  draw: ({ shape, tone, landscape }) => (
    <>
      <circle cx="50" cy="54" r="40" fill={PLAZAS[tone]} />
      <circle
        cx="50"
        cy="54"
        r="33"
        fill="none"
        stroke={PAINT.cream}
        stroke-width="1.5"
        stroke-dasharray={['3 4', 'none', '12 4'][tone]}
      />
      <Tree kind={landscape.tree} x={18} y={62 + tone} size={0.6} />
      <Tree kind={landscape.tree} x={82} y={62 + tone} size={0.6} />
      <Shadow x={26} y={79} width={52} />
      <rect x="28" y="72" width="44" height="7" rx="1.5" fill={PAINT.paving} />
      {SHAPES[shape]()}
    </>
  ),
};
