// Lawn and trees, with paths that lead on into the next park. Where parks do not join, each has a hedge.
import { STEPS, type Art } from './plot';
import { PAINT, Tree } from './scenery';

export const park: Art = {
  ground: PAINT.lawn,
  reads: ['joins', 'joining'],
  draw: ({ joins, joining, variant }) => (
    <>
      {joining ? (
        <path
          d={joins.map((side) => `M50 54l${55 * STEPS[side][0]} ${55 * STEPS[side][1]}`).join('')}
          stroke={PAINT.sand}
          stroke-width="7"
        />
      ) : (
        <g fill="none">
          <rect x="3" y="3" width="94" height="94" rx="14" stroke={PAINT.paving} stroke-width="7" />
          <rect x="9" y="9" width="82" height="82" rx="9" stroke="#2f7a45" stroke-width="5" />
        </g>
      )}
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
