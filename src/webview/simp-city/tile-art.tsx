// Draws one building, alone or in its place in a city.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { columnOf, rowOf, type Square } from '../../engine/grid';
import type { Picture } from '../../engine/simp-city/view';
import { ART } from './art';
import type { Plot } from './art/plot';
import { PAINT } from './art/scenery';

/** A little is cut from each edge, or a smoothed line of grass would show where two tiles join. */
const CROPPED = '1 1 98 98';
const OFFSETS = [-1, 0, 1];
const ALONE: Plot = { joins: () => false, coast: 'left', variant: 0 };

function plotOf(picture: Picture, square: Square, code: string): Plot {
  const [column, row] = [columnOf(picture, square), rowOf(picture, square)];
  return {
    joins: (across, down) =>
      column + across >= 0 &&
      column + across < picture.width &&
      picture.tiles[square + across + down * picture.width]?.code === code,
    coast: column === 0 ? 'left' : column === picture.width - 1 ? 'right' : null,
    variant: (column + 2 * row) % 3,
  };
}

interface TileArtProps {
  readonly code: string;
  readonly at?: { readonly picture: Picture; readonly square: Square };
  readonly class?: string;
}

/** A building on its square of grass. */
export function TileArt({ code, at, class: look }: TileArtProps): VNode {
  const plot = at ? plotOf(at.picture, at.square, code) : ALONE;
  const surroundings = OFFSETS.flatMap((across) => OFFSETS.map((down) => plot.joins(across, down))).join();
  // A move changes a few tiles of up to a hundred; the rest are not drawn again.
  return useMemo(
    () => (
      <svg class={look} viewBox={CROPPED} preserveAspectRatio="none" aria-hidden="true">
        <rect width="100" height="100" fill={PAINT.grass} />
        {ART[code](plot)}
      </svg>
    ),
    [code, look, surroundings, plot.coast, plot.variant],
  );
}
