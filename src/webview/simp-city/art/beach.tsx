// A parasol on the sand: with a surfboard at the water's edge, or by a paddling pool inland.
import type { Art, Side } from './plot';
import { PAINT } from './scenery';

/** Where the surfboard lies, nose to the water, and how far the parasol stands back from it. */
const FACING: Record<Side, { board: string; parasol: string }> = {
  left: { board: 'translate(22 68) rotate(160)', parasol: 'translate(-2 0)' },
  right: { board: 'translate(79 54) rotate(-20)', parasol: 'translate(-22 2)' },
  down: { board: 'translate(24 76) rotate(105)', parasol: 'translate(-4 -6)' },
  up: { board: 'translate(22 25) rotate(-100)', parasol: 'translate(-4 4)' },
};

export const beach: Art = {
  ground: PAINT.sand,
  reads: ['shores'],
  draw({ shores, variant }) {
    const facing = shores.length > 0 ? FACING[shores[0]] : undefined;
    return (
      <>
        {facing ? (
          <g transform={facing.board}>
            <path d="M-17-2Q2-10 19 2Q2 13-17 6z" fill={PAINT.shadow} />
            <path d="M-17-4Q2-11 19 0Q2 11-17 4z" fill={[PAINT.blue, PAINT.amber, PAINT.red][variant]} />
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
          <path d="M50 69h20l-4 11H46z" fill={[PAINT.teal, PAINT.red, PAINT.amber][variant]} />
          <g transform="rotate(-10 62 64)">
            <path d="M62 20v44" stroke={PAINT.wood} stroke-width="2.5" stroke-linecap="round" />
            <path d="M39 43a23 21 0 0 1 46 0z" fill={[PAINT.red, PAINT.blue, PAINT.teal][variant]} />
            <path d="M53 43c0-11 4-21 9-21s9 10 9 21z" fill={PAINT.white} />
          </g>
        </g>
      </>
    );
  },
};
