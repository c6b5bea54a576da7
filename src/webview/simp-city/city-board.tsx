// The city that is played on: tiles with their points, what each open square would add, the ghost and the hint.
import type { VNode } from 'preact';
import type { Square } from '../../engine/grid';
import type { CityAdvice } from '../../engine/simp-city/advice';
import type { CityView, Offer, Preview, Tile } from '../../engine/simp-city/view';
import { Board, type Cell, type Cursor } from '../controls/board';
import { Icon } from '../controls/icon';
import { useFirstArrival } from '../controls/use-arrivals';
import { describeSquare, signed } from './describe';
import { TileArt } from './tile-art';
import './city.css';

interface CityBoardProps {
  readonly view: CityView;
  readonly cursor: Cursor;
  /** The chosen offer; none once the city is full. */
  readonly offer: Offer | undefined;
  readonly advice: CityAdvice | null;
  onPlay(square: Square): void;
}

/** A build this many points behind the best is stone cold on the heat map. */
const COLDEST = 4;

/** The board. It fills the width that it is given. */
export function CityBoard({ view, cursor, offer, advice, onPlay }: CityBoardProps): VNode {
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
    return { label: describeSquare(view, offer, advice, square), ...look };
  }

  return (
    <Board
      name="City"
      class="city"
      size={picture}
      cursor={cursor}
      hasCoordinates
      isHome
      cell={cell}
      onPlay={onPlay}
    />
  );
}
