// A cottage with a tree.
import type { Art } from './plot';
import { PAINT, Shadow, Tree } from './scenery';

export const house: Art = ({ variant }) => (
  <g transform={variant === 1 ? 'matrix(-1 0 0 1 100 0)' : undefined}>
    <path d="M39 78h10l2 14H37z" fill={PAINT.paving} />
    <Shadow x={17} y={78} width={60} />
    <rect x="56" y="22" width="8" height="18" fill={PAINT.brick} />
    <path d="M20 78V48l24-22 24 22v30z" fill={PAINT.cream} />
    <path d="M20 54V48l24-22 24 22v6L44 33z" fill={PAINT.shadow} />
    <path
      d="M14 50 44 22l30 28"
      fill="none"
      stroke={[PAINT.red, PAINT.blue, PAINT.brick][variant]}
      stroke-width="9"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
    <circle cx="44" cy="46" r="4" fill={PAINT.glass} stroke={PAINT.wood} stroke-width="1.5" />
    <path d="M38 78V63a6 6 0 0 1 12 0v15z" fill={PAINT.wood} />
    <path d="M24.5 59h9v10h-9zM54.5 59h9v10h-9z" fill={PAINT.glass} stroke={PAINT.wood} stroke-width="1.5" />
    <Tree x={83} y={74} size={0.85} />
  </g>
);
