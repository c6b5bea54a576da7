// A stretch of road, which runs on into its neighbours and otherwise ends in a turning circle.
import type { Art } from './plot';
import { PAINT, Tree } from './scenery';

export const highway: Art = ({ joins, variant }) => {
  const [from, to] = [joins(-1, 0) ? -30 : 31, joins(1, 0) ? 130 : 69];
  const road = `M${from} 52H${to}`;
  return (
    <>
      <path d={road} stroke={PAINT.paving} stroke-width="52" stroke-linecap="round" />
      <path d={road} stroke={PAINT.asphalt} stroke-width="45" stroke-linecap="round" />
      <path
        d={`M${joins(-1, 0) ? 6 : 31} 52H${joins(1, 0) ? 100 : 75}`}
        stroke={PAINT.amber}
        stroke-width="2.5"
        stroke-dasharray="13 12"
      />
      <g transform={`translate(${[42, 56, 50][variant]} ${variant === 1 ? 41 : 63})`}>
        <rect
          x="-13"
          y="-6"
          width="26"
          height="12"
          rx="4.5"
          fill={[PAINT.red, PAINT.white, PAINT.sea][variant]}
        />
        <path d="M3-4.5h4v9H3zM-8-4.5h3v9h-3z" fill="#26303f" />
      </g>
      <Tree x={[22, 76, 48][variant]} y={22} size={0.55} />
    </>
  );
};
