// An obelisk on a round plaza.
import type { Art } from './plot';
import { PAINT, Shadow, Tree } from './scenery';

export const monument: Art = {
  ground: PAINT.grass,
  reads: [],
  draw: () => (
    <>
      <circle cx="50" cy="54" r="40" fill="#b8a9cf" />
      <circle
        cx="50"
        cy="54"
        r="33"
        fill="none"
        stroke={PAINT.cream}
        stroke-width="1.5"
        stroke-dasharray="3 4"
      />
      <Tree x={20} y={62} size={0.6} />
      <Tree x={80} y={62} size={0.6} />
      <Shadow x={28} y={79} width={48} />
      <rect x="30" y="72" width="40" height="7" rx="1.5" fill={PAINT.paving} />
      <rect x="36" y="64" width="28" height="8" rx="1.5" fill={PAINT.cream} />
      <path d="M41 64l3-44h12l3 44z" fill={PAINT.white} />
      <path d="M50 20h6l3 44h-9z" fill={PAINT.paving} />
      <path d="M44 20l6-12 6 12z" fill={PAINT.amber} />
    </>
  ),
};
