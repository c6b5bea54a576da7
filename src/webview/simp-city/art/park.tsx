// Lawn and trees, with paths that lead on into the next park.
import { STEPS, type Art } from './plot';
import { PAINT, Tree } from './scenery';

export const park: Art = {
  ground: PAINT.lawn,
  reads: ['joins'],
  draw: ({ joins, variant }) => (
    <>
      <path
        d={joins.map((side) => `M50 54l${55 * STEPS[side][0]} ${55 * STEPS[side][1]}`).join('')}
        stroke={PAINT.sand}
        stroke-width="7"
      />
      <circle cx="50" cy="54" r="14" fill={PAINT.sand} />
      <circle
        cx="50"
        cy="54"
        r="8.5"
        fill={variant === 1 ? PAINT.red : PAINT.sea}
        stroke={PAINT.white}
        stroke-width="2"
      />
      <circle cx="50" cy="54" r="2.5" fill={variant === 1 ? PAINT.amber : PAINT.white} />
      <Tree x={26} y={43} size={1.1} />
      <Tree x={75} y={41} size={variant === 2 ? 1.05 : 0.85} />
      <Tree x={25} y={86} size={0.8} />
      <path d="M64 72h.1M73 68h.1M69 79h.1" stroke={PAINT.amber} stroke-width="4" stroke-linecap="round" />
    </>
  ),
};
