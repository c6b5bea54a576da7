// The city that is played on: tiles with their points, what each open square would add, the ghost and the hint.
import type { VNode } from 'preact';
import { formatSquare, type Square } from '../../engine/grid';
import type { CityAdvice } from '../../engine/simp-city/advice';
import type { CityView, Offer, Picture, Preview, Tile } from '../../engine/simp-city/view';
import { counted } from '../../engine/words';
import { Board, type Cell, type Cursor } from '../controls/board';
import { Icon } from '../controls/icon';
import { useFirstArrival } from '../controls/use-arrivals';
import { playMove } from '../screens/table-parts';
import { TileArt } from './tile-art';
import './city.css';

interface CityBoardProps {
  readonly view: CityView;
  readonly cursor: Cursor;
  /** The chosen offer; none once the city is full. */
  readonly offer: Offer | undefined;
  readonly advice: CityAdvice | null;
}

/** A build this many points behind the best is stone cold on the heat map. */
const COLDEST = 4;

const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);
const describeTile = (tile: Tile): string =>
  `${tile.name}, ${counted(tile.points ?? 0, 'point')}. ${tile.reason}`;

function describePreview(picture: Picture, offer: Offer, { gain, changes }: Preview): string {
  const own = gain - changes.reduce((sum, [, change]) => sum + change, 0);
  const others = changes.map(([square, change]) => `${formatSquare(picture, square)} ${signed(change)}`);
  const effect = gain < 0 ? `loses ${counted(-gain, 'point')}` : `adds ${counted(gain, 'point')}`;
  return `A ${offer.name} here ${effect}${others.length > 0 ? `: ${own} of its own, ${others.join(', ')}` : ''}.`;
}

/** The board, and beneath it a line on the square being looked at. */
export function CityBoard({ view, cursor, offer, advice }: CityBoardProps): VNode {
  const { picture } = view;
  const previews = new Map(offer?.previews.map((preview) => [preview.square, preview]));
  const expectations = new Map(
    advice?.builds
      .filter(({ building }) => building === offer?.code)
      .map(({ square, expected }) => [square, expected]),
  );
  const changes = new Map(previews.get(cursor.active ?? -1)?.changes);
  const builtCount = picture.tiles.filter(Boolean).length;
  const hasJustBuilt = useFirstArrival(builtCount) < builtCount;

  function describe(square: Square): string {
    const [tile, preview, expected] = [picture.tiles[square], previews.get(square), expectations.get(square)];
    if (tile) return describeTile(tile);
    if (!offer || !preview) return 'empty. It is not next to a building yet.';
    const estimate = expected === undefined ? '' : ` Estimated final score ${expected.toFixed(1)}.`;
    return `empty. ${describePreview(picture, offer, preview)}${estimate}`;
  }

  function builtCell(square: Square, tile: Tile): Omit<Cell, 'label'> {
    const change = changes.get(square);
    return {
      class: `is-built ${change ? 'is-affected' : ''} ${square === view.lastBuilt && hasJustBuilt ? 'is-new' : ''}`,
      content: (
        <>
          <TileArt code={tile.code} at={{ picture, square }} />
          {tile.points !== null && <span class="points">{tile.points}</span>}
          {change && <span class={change < 0 ? 'change is-loss' : 'change'} data-figure={signed(change)} />}
        </>
      ),
    };
  }

  function openCell(square: Square, building: string, { gain }: Preview): Omit<Cell, 'label'> {
    const expected = expectations.get(square);
    const isGhost = square === cursor.active;
    const isBest = advice?.best.square === square && advice.best.building === building;
    return {
      class: `is-open ${isGhost ? 'has-ghost' : ''} ${gain <= 0 ? 'is-barren' : ''}`,
      content: (
        <>
          {advice && expected !== undefined && (
            <span
              class="heat"
              style={{ '--heat': Math.max(0, 1 - (advice.best.expected - expected) / COLDEST) }}
            />
          )}
          {isGhost && <TileArt class="ghost" code={building} at={{ picture, square }} />}
          <span class="gain">{signed(gain)}</span>
          {expected !== undefined && <span class="expected" data-figure={`≈${expected.toFixed(1)}`} />}
          {isBest && (
            <span class="best-mark">
              <Icon name="star" />
            </span>
          )}
        </>
      ),
    };
  }

  function cell(square: Square): Cell {
    const [tile, preview] = [picture.tiles[square], previews.get(square)];
    const look = tile ? builtCell(square, tile) : offer && preview && openCell(square, offer.code, preview);
    return { label: `${formatSquare(picture, square)}, ${describe(square)}`, ...look };
  }

  return (
    <div>
      <Board
        name="City"
        class="city"
        size={picture}
        cursor={cursor}
        hasCoordinates
        isHome
        cell={cell}
        onPlay={(square) => offer && playMove(`${offer.code} ${formatSquare(picture, square)}`)}
      />
      <p class="caption" aria-hidden="true">
        {cursor.active === null ? (
          <span class="soft">Point at a square to see how it scores.</span>
        ) : (
          <>
            <strong>{formatSquare(picture, cursor.active)}</strong>, {describe(cursor.active)}
          </>
        )}
      </p>
    </div>
  );
}
