// A cottage with a tree. Beside a factory it lies under smog, and the tree is bare.
import type { VNode } from 'preact';
import type { Art } from './plot';
import { PAINT, Shadow, Tree } from './scenery';

function Smog(): VNode {
  return (
    <>
      <path d="M83 75V52m0 13l-6-7m6 2l6-7" stroke={PAINT.wood} stroke-width="3" stroke-linecap="round" />
      <path d="M20 78V48l24-22 24 22v30z" fill="#5d566340" />
      <path
        d="M19 37a9 9 0 0 1 0-18a13 13 0 0 1 23-6a11 11 0 0 1 19 2a10 10 0 0 1 16 6a8 8 0 0 1 2 16z"
        fill="#6b6572e6"
      />
      <path d="M23 28h22m8-4h14" stroke="#958f9b" stroke-width="3" stroke-linecap="round" />
      <path d="M9 45h19m32-1h27M50 53h14" stroke="#6b6572b3" stroke-width="4.5" stroke-linecap="round" />
    </>
  );
}

export const house: Art = {
  ground: PAINT.grass,
  reads: ['isSpoiled'],
  draw: ({ variant, isSpoiled }) => (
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
      <path
        d="M24.5 59h9v10h-9zM54.5 59h9v10h-9z"
        fill={PAINT.glass}
        stroke={PAINT.wood}
        stroke-width="1.5"
      />
      {isSpoiled ? <Smog /> : <Tree x={83} y={74} size={0.85} />}
    </g>
  ),
};
