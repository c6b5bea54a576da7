// A saw-toothed works with a smoking chimney.
import type { Art } from './plot';
import { PAINT, Shadow } from './scenery';

export const factory: Art = {
  ground: PAINT.concrete,
  reads: [],
  draw: () => (
    <>
      <Shadow x={13} y={79} width={77} />
      <g fill={PAINT.white} opacity="0.9">
        <circle cx="72" cy="18" r="4.5" />
        <circle cx="63" cy="15" r="6" />
        <circle cx="53" cy="17" r="4" />
      </g>
      <path d="M71 26h11l2 53H69z" fill="#8c4a38" />
      <path d="M70.8 31h11.4l.2 5H70.6z" fill={PAINT.cream} />
      <path d="M16 79V52l18-13v13l18-13v13l18-13v40z" fill={PAINT.brick} />
      <path
        d="M16 52l18-13v13l18-13v13l18-13"
        fill="none"
        stroke={PAINT.asphalt}
        stroke-width="3.5"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
      <path d="M21 59h8v9h-8zM33 59h8v9h-8z" fill={PAINT.amber} />
      <rect x="47" y="60" width="17" height="19" fill={PAINT.asphalt} />
      <path d="M47 65h17M47 70h17M47 75h17" stroke={PAINT.concrete} />
    </>
  ),
};
