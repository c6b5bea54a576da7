// Sand and a parasol: by the sea on the coast, and by a pond inland.
import type { Art } from './plot';
import { Ground, PAINT } from './scenery';

export const beach: Art = (plot) => {
  const shore = `M0 ${plot.joins(0, -1) ? '0H20' : '0Q20 2 20 12'}C20 22 27 26 27 36S19 52 19 62S26 72 23 84${plot.joins(0, 1) ? 'Q20 94 20 100' : 'Q20 98 0 100'}`;
  return (
    <>
      <Ground plot={plot} fill={PAINT.sand} />
      <g transform={plot.coast === 'right' ? 'matrix(-1 0 0 1 100 0)' : undefined}>
        {plot.coast ? (
          <>
            <path d={shore} transform="translate(3.5)" fill={PAINT.white} />
            <path d={`${shore}H0z`} fill={PAINT.sea} />
          </>
        ) : (
          <ellipse cx="29" cy="70" rx="15" ry="10" fill={PAINT.sea} stroke={PAINT.white} stroke-width="2.5" />
        )}
        <ellipse cx="63" cy="64" rx="20" ry="5.5" fill={PAINT.shadow} />
        <path d="M48 69h20l-4 11H44z" fill={[PAINT.teal, PAINT.red, PAINT.amber][plot.variant]} />
        <g transform="rotate(-10 62 64)">
          <path d="M62 20v44" stroke={PAINT.wood} stroke-width="2.5" stroke-linecap="round" />
          <path d="M39 43a23 21 0 0 1 46 0z" fill={[PAINT.red, PAINT.blue, PAINT.teal][plot.variant]} />
          <path d="M53 43c0-11 4-21 9-21s9 10 9 21z" fill={PAINT.white} />
        </g>
      </g>
    </>
  );
};
