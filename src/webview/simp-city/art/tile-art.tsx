// Draws one building, alone or in its place in a city.
import { render, type VNode } from 'preact';
import type { Square } from '../../../engine/grid';
import type { Joining } from '../../../engine/simp-city/building';
import type { Picture } from '../../../engine/simp-city/view/view';
import { ART } from '.';
import { LandmarkFlag, LandmarkWall } from './landmark';
import { LANDSCAPES, landscapeOf, type Landscape } from './landscapes';
import { paintOf, plotOf, type Plot } from './plot';
import { PAINT } from './scenery';

const ALONE = { joins: [], shores: ['left'], shape: 0, tone: 0 } satisfies Partial<Plot>;

const urlsAlone = new Map<string, string>();

function drawAlone(code: string, landscape: Landscape, joining: Joining | undefined): VNode {
  const art = ART[code];
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <rect width="100" height="100" fill={paintOf(art.ground, landscape)} />
      {art.ground === 'sand' && (
        <path
          d="M-5-5H9q9 14 2 28t0 28t-1 26t2 28H-5z"
          fill={landscape.water.sea}
          stroke={PAINT.surf}
          stroke-width="3"
        />
      )}
      {art.draw({ ...ALONE, landscape, joining })}
    </svg>
  );
}

interface TileArtProps {
  readonly code: string;
  /** The city whose rules it is drawn for. */
  readonly city?: Picture;
  readonly class?: string;
}

/** A building by itself on its ground, as the address of an image. */
export function urlAlone(code: string, landscape = LANDSCAPES[0], joining?: Joining): string {
  const id = `${code} ${landscape.name} ${joining}`;
  const url = urlsAlone.get(id) ?? toUrl(drawAlone(code, landscape, joining));
  urlsAlone.set(id, url);
  return url;
}

/** A building for a card or a list. The cards change every turn, so it is one image. */
export function TileArt({ code, city, class: look }: TileArtProps): VNode {
  const url = urlAlone(code, city && landscapeOf(city, city.terrain), city?.joinings[code]);
  return <img class={look} src={url} alt="" draggable={false} />;
}

/** The colour of the ground under a building in this city. */
export const groundOf = (picture: Picture, code: string): string =>
  paintOf(ART[code].ground, landscapeOf(picture, picture.terrain));

export interface TileImage {
  /** The same for tiles that look the same. */
  readonly id: string;
  readonly url: string;
}

const images = new Map<string, TileImage>();

function toUrl(drawing: VNode): string {
  const holder = document.createElement('div');
  render(drawing, holder);
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(holder.children[0]))}`;
}

/** A building as it looks on a square, without its ground. As an image, a tile is one element to style and paint. */
export function tileImage(picture: Picture, square: Square, code: string): TileImage {
  const art = ART[code];
  const plot = plotOf(picture, square, code);
  const isLandmark = picture.tiles[square]?.isLandmark ?? false;
  const id = [
    code,
    plot.landscape.name,
    plot.shape,
    plot.tone,
    isLandmark,
    ...art.reads.map((fact) => plot[fact] ?? false),
  ].join(' ');
  const image = images.get(id) ?? {
    id,
    url: toUrl(
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {isLandmark && <LandmarkWall />}
        {art.draw(plot)}
        {isLandmark && <LandmarkFlag />}
      </svg>,
    ),
  };
  images.set(id, image);
  return image;
}

/** The building on a square, if it has one, with its points. */
export function BuiltTile(props: { picture: Picture; square: Square; hasPoints?: boolean }): VNode | null {
  const { picture, square, hasPoints = true } = props;
  const tile = picture.tiles[square];
  return (
    tile && (
      <>
        <img class="tile" src={tileImage(picture, square, tile.code).url} alt="" />
        {hasPoints && tile.points !== null && <span class="points">{tile.points}</span>}
      </>
    )
  );
}
