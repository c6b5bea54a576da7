// A corner shop with a striped awning.
import type { Art } from './plot';
import { PAINT, Shadow } from './scenery';

const STRIPES = [0, 1, 2, 3, 4, 5, 6];

export const shop: Art = {
  ground: PAINT.paving,
  reads: [],
  draw: ({ variant }) => (
    <>
      <Shadow x={16} y={79} width={71} />
      <rect x="19" y="24" width="62" height="55" fill={PAINT.teal} />
      <rect x="16" y="19" width="68" height="7" rx="2" fill="#1f726d" />
      <rect x="34" y="29" width="32" height="8" rx="3" fill={PAINT.cream} />
      <path
        d="M40 33h20"
        stroke={PAINT.teal}
        stroke-width="2.5"
        stroke-linecap="round"
        stroke-dasharray="5 4"
      />
      <rect x="24" y="54" width="33" height="19" rx="1.5" fill={PAINT.glass} />
      <rect x="62" y="54" width="14" height="25" rx="1.5" fill={PAINT.cream} />
      {[PAINT.red, PAINT.amber, PAINT.lawn].map((fill, index) => (
        <circle cx={31.5 + 9 * index} cy="68.5" r="3.5" fill={fill} />
      ))}
      {STRIPES.map((stripe) => (
        <path
          d={`M${15 + 10 * stripe} 41h10v11a5 5 0 0 1-10 0z`}
          fill={stripe % 2 ? PAINT.white : [PAINT.red, PAINT.amber, PAINT.red][variant]}
        />
      ))}
    </>
  ),
};
