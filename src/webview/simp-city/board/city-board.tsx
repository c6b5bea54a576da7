// The city that is played on: tiles with their points, what each open square would add, the ghost, its rule's outline and the hint.
import type { ComponentChildren, VNode } from 'preact';
import type { Square } from '../../../engine/grid';
import type { CityAdvice } from '../../../engine/simp-city/coach/advice';
import type { Offer, Preview, Tile } from '../../../engine/simp-city/view/view';
import { signed, t } from '../../../engine/words';
import { Board, type Cell, type Cursor } from '../../controls/board';
import { Icon } from '../../controls/icon';
import { SquareAnnotation, type Annotation } from '../../review/annotations';
import { Land } from '../art/land';
import { CornerMark } from './corner-mark';
import { RuleOutline } from './rule-outline';
import { describeSquare, type BoardView } from './describe';
import { BuiltTile, tileImage } from '../art/tile-art';
import './city.css';

interface CityBoardProps {
  readonly view: BoardView;
  readonly cursor: Cursor;
  /** The chosen offer; none once the city is full. */
  readonly offer: Offer | undefined;
  readonly advice: CityAdvice | null;
  /** Drawn over the land, such as effects. */
  readonly children?: ComponentChildren;
  /** A review's marks, by square. */
  readonly marks?: ReadonlyMap<Square, Annotation>;
  /** False where it is only watched, so that the arrows are left to the page's buttons. */
  readonly isHome?: boolean;
  onPlay(square: Square): void;
}

type Look = Omit<Cell, 'label'>;

/** A build this many points behind the best is stone cold on the heat map. */
const COLDEST = 4;

/** Whether the hint is what there is to say: the player points at its build, or at nothing. */
export function isAtHint(
  advice: CityAdvice | null,
  offer: Offer | undefined,
  pointed: Square | null,
): boolean {
  return (
    advice !== null &&
    (pointed === null || (pointed === advice.best.square && offer?.code === advice.best.building))
  );
}

/** The board. It fills the width that it is given. */
export function CityBoard({
  view,
  cursor,
  offer,
  advice,
  children,
  marks,
  isHome = true,
  onPlay,
}: CityBoardProps): VNode {
  const { picture } = view;
  const previews = new Map(offer?.previews.map((preview) => [preview.square, preview]));
  const expectations = new Map(
    advice?.builds
      .filter(({ building }) => building === offer?.code)
      .map(({ square, expected }) => [square, expected]),
  );
  const { active } = cursor;
  const changes = new Map(previews.get(active ?? -1)?.changes);
  const looksAt = (picture.tiles[active ?? -1] ?? previews.get(active ?? -1))?.looksAt ?? [];
  const cause = isAtHint(advice, offer, active) && advice?.squares?.length ? advice.squares : undefined;

  function builtCell(square: Square, { code, points }: Tile): Look {
    const change = changes.get(square);
    return {
      key: `${tileImage(picture, square, code).id} ${points} ${change}`,
      class: 'is-built',
      content: (
        <>
          <BuiltTile picture={picture} square={square} />
          {change && <span class={change < 0 ? 'change is-loss' : 'change'} data-figure={signed(change)} />}
        </>
      ),
    };
  }

  function openCell(square: Square, building: string, { gain }: Preview): Look {
    const expected = expectations.get(square);
    const heat =
      advice && expected !== undefined ? Math.max(0, 1 - (advice.best.expected - expected) / COLDEST) : null;
    const ghost = square === active ? tileImage(picture, square, building) : null;
    const isBest = advice?.best.square === square && advice.best.building === building;
    return {
      key: `${gain} ${expected} ${heat} ${ghost?.id} ${isBest}`,
      class: `is-open ${ghost ? 'has-ghost' : ''} ${gain <= 0 && gain < (offer?.bestGain ?? 0) ? 'is-barren' : ''}`,
      content: (
        <>
          {heat !== null && <span class="heat" style={{ '--heat': heat }} />}
          {ghost && <img class="ghost" src={ghost.url} alt="" />}
          {(gain !== 0 || ghost) && <span class="gain">{signed(gain)}</span>}
          {expected !== undefined && <span class="expected" data-figure={`≈${Math.round(expected)}`} />}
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
    const label = describeSquare(view, offer, advice, square);
    if (tile) return { label, ...builtCell(square, tile) };
    const look = offer && preview ? openCell(square, offer.code, preview) : { key: 'bare', class: '' };
    if (!view.corners.includes(square)) return { label, ...look };
    return {
      label,
      key: `${look.key} corner`,
      class: look.class,
      content: (
        <>
          {look.content}
          <CornerMark picture={picture} square={square} />
        </>
      ),
    };
  }

  function markedCell(square: Square): Cell {
    const [unmarked, mark] = [cell(square), marks?.get(square)];
    const isResting = square === cursor.square && active === null;
    const plain = isResting ? { ...unmarked, class: `${unmarked.class} is-resting` } : unmarked;
    if (!mark) return plain;
    return {
      label: `${plain.label} (${mark.words})`,
      class: plain.class,
      content: (
        <>
          {plain.content}
          <SquareAnnotation mark={mark} />
        </>
      ),
    };
  }

  return (
    <Board
      name={t`City`}
      class="city"
      size={picture}
      cursor={cursor}
      hasCoordinates
      isHome={isHome}
      cell={markedCell}
      onPlay={onPlay}
      onTap={(square, wasPreviewed) => wasPreviewed && previews.has(square) && onPlay(square)}
    >
      <Land picture={picture} />
      {cause ? (
        <RuleOutline size={picture} squares={cause} isCause />
      ) : (
        active !== null &&
        looksAt.some((square) => square !== active) && (
          <RuleOutline size={picture} squares={[active, ...looksAt]} />
        )
      )}
      {children}
    </Board>
  );
}
