// A city to look at rather than play on: for the rules, the review, the high scores and thumbnails.
import type { VNode } from 'preact';
import { allSquares, formatSquare } from '../../../engine/grid';
import type { Picture } from '../../../engine/simp-city/view/view';
import { series, t } from '../../../engine/words';
import { Land } from '../art/land';
import { BuiltTile } from '../art/tile-art';
import './city.css';
import { TERRAIN_NAMES } from './describe';

interface CityPictureProps {
  readonly picture: Picture;
  readonly hasPoints?: boolean;
  /** Letters above and numbers to the left, which take 16px of the height and width. */
  readonly hasCoordinates?: boolean;
}

function describePicture(picture: Picture, hasPoints: boolean): string {
  const squares = picture.tiles.flatMap((tile, square) => {
    const content = tile?.name ?? TERRAIN_NAMES[picture.terrain[square]];
    const points = hasPoints && tile && tile.points !== null ? ` ${tile.points}` : '';
    return tile || picture.terrain[square] !== 'land'
      ? `${formatSquare(picture, square)} ${content}${points}`
      : [];
  });
  return series(...squares) || t`An empty city`;
}

/** The city as one image, described square by square. It fills the width that it is given. */
export function CityPicture({ picture, hasPoints = false, hasCoordinates }: CityPictureProps): VNode {
  const squares = allSquares(picture);
  return (
    <div
      class={`island city-picture ${hasCoordinates ? 'has-coordinates' : ''}`}
      role="img"
      aria-label={describePicture(picture, hasPoints)}
      style={{ '--columns': picture.width, '--rows': picture.height }}
    >
      {hasCoordinates && (
        <>
          <div class="picture-letters">
            {squares.slice(0, picture.width).map((column) => (
              <span key={column}>{formatSquare(picture, column)[0]}</span>
            ))}
          </div>
          <div class="picture-numbers">
            {squares.slice(0, picture.height).map((row) => (
              <span key={row}>{row + 1}</span>
            ))}
          </div>
        </>
      )}
      <div class="picture-surface">
        <Land picture={picture} />
        <div class="picture-squares">
          {squares.map((square) => (
            <div key={square}>
              <BuiltTile picture={picture} square={square} hasPoints={hasPoints} />
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
