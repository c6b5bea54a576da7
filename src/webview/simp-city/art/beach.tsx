// A parasol on the sand: with a surfboard at the water's edge, or by a paddling pool inland.
import type { VNode } from 'preact';
import type { Art, Side } from './plot';
import { PAINT, ROUND } from './scenery';

/** Where the surfboard lies, nose to the water, and how far the parasol stands back from it. */
const FACING: Record<Side, { board: string; parasol: string }> = {
  left: { board: 'translate(22 68) rotate(160)', parasol: 'translate(-2 0)' },
  right: { board: 'translate(79 54) rotate(-20)', parasol: 'translate(-22 2)' },
  down: { board: 'translate(24 76) rotate(105)', parasol: 'translate(-4 -6)' },
  up: { board: 'translate(22 25) rotate(-100)', parasol: 'translate(-4 4)' },
};

/** A towel, a sandcastle, a deckchair and a ball. */
const UNDER_PARASOL: readonly ((colour: string) => VNode)[] = [
  (colour) => (
    <>
      <path d="M50 69h22l-4 13H46z" fill={colour} />
      <path d="M55 69l-4 13m16-13l-4 13" stroke={PAINT.white} stroke-width="2" />
    </>
  ),
  (colour) => (
    <>
      <path d="M46 86V72h3v2h2v-2h3v5h3v-9h9v9h3v-5h3v2h2v-2h3v14z" fill="#d6ac62" />
      <path d="M59 86v-4a2.5 2.5 0 0 1 5 0v4z" fill={PAINT.wood} />
      <path d="M48 72v-9l7 3-6 3v3z" fill={colour} />
    </>
  ),
  (colour) => (
    <>
      <path d="M51 85l19-14m-15 7l17 7" {...ROUND} stroke={PAINT.wood} stroke-width="2" />
      <path d="M48 77q16 4 25-13" {...ROUND} stroke={colour} stroke-width="5" />
    </>
  ),
  (colour) => (
    <>
      <circle cx="56" cy="78" r="8" fill={PAINT.white} />
      <path d="M56 78v-8a8 8 0 0 1 8 8H48a8 8 0 0 0 8 8z" fill={colour} />
      <path
        d="M72 73v-4m0 4l4-1m-4 1l2 4m-2-4l-3 3m3-3l-4-1"
        {...ROUND}
        stroke="#f08a5c"
        stroke-width="2.4"
      />
    </>
  ),
];

export const beach: Art = {
  ground: 'sand',
  reads: ['shores'],
  draw({ shores, shape, tone }) {
    const facing = shores.length > 0 ? FACING[shores[0]] : undefined;
    return (
      <>
        {facing ? (
          <g transform={facing.board}>
            <path d="M-17-2Q2-10 19 2Q2 13-17 6z" fill={PAINT.shadow} />
            <path d="M-17-4Q2-11 19 0Q2 11-17 4z" fill={[PAINT.blue, PAINT.amber, PAINT.red][tone]} />
            <path d="M-17 0h33" stroke={PAINT.white} stroke-width="2" />
          </g>
        ) : (
          <ellipse
            cx="27"
            cy="72"
            rx="14"
            ry="9"
            fill={PAINT.shallows}
            stroke={PAINT.white}
            stroke-width="3"
          />
        )}
        <g transform={facing?.parasol}>
          <ellipse cx="63" cy="64" rx="20" ry="5.5" fill={PAINT.shadow} />
          {UNDER_PARASOL[shape]([PAINT.teal, PAINT.red, PAINT.amber][tone])}
          <g transform={`rotate(${[-10, 6, -3, -15][shape]} 62 64)`}>
            <path d="M62 20v44" stroke={PAINT.wood} stroke-width="2.5" stroke-linecap="round" />
            <path d="M39 43a23 21 0 0 1 46 0z" fill={[PAINT.red, PAINT.blue, PAINT.teal][tone]} />
            <path d="M53 43c0-11 4-21 9-21s9 10 9 21z" fill={PAINT.white} />
          </g>
        </g>
      </>
    );
  },
};
