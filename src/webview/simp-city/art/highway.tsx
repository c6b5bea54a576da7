// A stretch of road, which runs on into its neighbours and otherwise ends at a barrier.
import type { Art } from './plot';
import { PAINT, Tree } from './scenery';

export const highway: Art = ({ joins, variant }) => {
  const [from, to] = [joins(-1, 0) ? -10 : 5, joins(1, 0) ? 110 : 95];
  const barriers = [joins(-1, 0) ? '' : 'M11 34v36', joins(1, 0) ? '' : 'M89 34v36'].join('');
  return (
    <>
      <rect x={from} y="26" width={to - from} height="52" rx="4" fill={PAINT.paving} />
      <rect x={from} y="30" width={to - from} height="44" fill={PAINT.asphalt} />
      <path
        d={`M${joins(-1, 0) ? -7 : 18} 52H${joins(1, 0) ? 107 : 83}`}
        stroke={PAINT.amber}
        stroke-width="2.5"
        stroke-dasharray="14 11"
      />
      <path d={barriers} stroke={PAINT.white} stroke-width="4" />
      <path d={barriers} stroke={PAINT.red} stroke-width="4" stroke-dasharray="7.2" />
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
