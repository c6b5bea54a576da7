// A city to look at rather than play on: for the rules, the review and the high scores.
import type { VNode } from 'preact';
import { formatSquare, type Square } from '../../engine/grid';
import type { Picture } from '../../engine/simp-city/view';
import { TileArt } from './tile-art';
import './city.css';

interface CityPictureProps {
  readonly picture: Picture;
  readonly hasPoints?: boolean;
  /** A building to add, ringed. */
  readonly build?: { readonly building: string; readonly square: Square };
}

/** The city as one image, described square by square. */
export function CityPicture({ picture, hasPoints, build }: CityPictureProps): VNode {
  const tiles = picture.tiles.flatMap((tile, square) =>
    tile ? `${formatSquare(picture, square)} ${tile.name}${hasPoints ? ` ${tile.points ?? 0}` : ''}` : [],
  );
  return (
    <div
      class="island city-picture"
      role="img"
      aria-label={tiles.join(', ') || 'An empty city'}
      style={{ '--columns': picture.width, '--rows': picture.height }}
    >
      <div>
        {picture.tiles.map((tile, square) => {
          const isAdded = square === build?.square;
          const code = isAdded ? build.building : tile?.code;
          return (
            <div key={square} class={`cell ${code ? 'is-built' : ''} ${isAdded ? 'is-ringed' : ''}`}>
              {code && <TileArt code={code} at={{ picture, square }} />}
              {hasPoints && tile && tile.points !== null && <span class="points">{tile.points}</span>}
            </div>
          );
        })}
      </div>
    </div>
  );
}
