// One player's grid: the ships that may be seen, the shots, and a hint's heat map.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BattleshipAdvice } from '../../engine/battleship/advice';
import type { SideView } from '../../engine/battleship/view';
import { allSquares, columnOf, formatSquare, rowOf, type Size, type Square } from '../../engine/grid';
import { series, t } from '../../engine/words';
import { Board, type Cell, type Cursor } from '../controls/board';
import { useFirstArrival } from '../controls/use-arrivals';
import { SeaEffects } from './sea-effects';
import { PlacedShip, ShotMark } from './ship-art';
import './sea.css';

export interface SeaProps {
  readonly name: string;
  readonly size: Size;
  readonly side: SideView;
  readonly cursor: Cursor;
  /** `is-thumbnail` leaves out the coordinates; `is-under-fire` shows each shot a beat late. */
  readonly class?: string;
  readonly isHome?: boolean;
  readonly advice?: BattleshipAdvice | null;
  /** The ship that has been picked up, which is drawn faint. */
  readonly lifted?: number | null;
  /** More words for a square. */
  noteOn?(square: Square): string;
  /** Drawn over a square. It may change only with the square's words. */
  markOn?(square: Square): ComponentChildren;
  /** Drawn over the ships, 100 units to a square. */
  readonly children?: ComponentChildren;
  onPlay?(square: Square): void;
  onGrab?(square: Square): void;
  onRelease?(square: Square): void;
}

/** In milliseconds, as for `.is-under-fire` in the styles. */
const REPLY_DELAY = 250;

const CLEAR_MARK = (
  <svg class="clear-mark" viewBox="0 0 100 100" aria-hidden="true">
    <path d="M40 40l20 20m0-20L40 60" />
  </svg>
);

/** The lines between the squares, and a wave here and there. */
function Swell({ size }: { size: Size }): VNode {
  const { width, height } = size;
  return useMemo(() => {
    const corners = allSquares(size).map((square) => [columnOf(size, square), rowOf(size, square)]);
    const lines = corners.map(([x, y]) =>
      x > 0 && y === 0
        ? `M${100 * x} 0V${100 * height}`
        : y > 0 && x === 0
          ? `M0 ${100 * y}H${100 * width}`
          : '',
    );
    const waves = corners
      .filter(([x, y]) => (3 * x + 5 * y + x * y) % 7 < 2)
      .map(
        ([x, y]) => `M${100 * x + 20 + 10 * (y % 3)} ${100 * y + 28 + 20 * (x % 3)}q10 10 20 0q10 10 20 0`,
      );
    return (
      <svg class="swell" viewBox={`0 0 ${100 * width} ${100 * height}`} aria-hidden="true">
        <path d={waves.join('')} />
        <path class="grid-lines" d={lines.join('')} />
      </svg>
    );
  }, [width, height]);
}

/** A grid of sea. */
export function Sea({
  side,
  advice,
  lifted,
  noteOn,
  markOn,
  children,
  class: look = '',
  ...board
}: SeaProps): VNode {
  const { size } = board;
  const firstArrival = useFirstArrival(side.shots.length);
  const hottest = Math.max(...(advice?.chances ?? [1]));

  function cell(square: Square): Cell {
    const ship = side.ships.find(({ squares }) => squares.includes(square));
    const order = side.shots.findIndex((shot) => shot.square === square);
    const shot = order < 0 ? undefined : side.shots[order];
    const isLatest = shot !== undefined && order === side.shots.length - 1;
    const isClear = side.clear.includes(square);
    const isLanding = order >= firstArrival;
    const chance = advice && !shot && !isClear ? advice.chances[square] : undefined;
    const facts = [
      formatSquare(size, square),
      ship && (ship.isSunk ? t`${ship.name}, sunk` : ship.name),
      shot ? (shot.isHit ? t`hit` : t`miss`) : !ship && (isClear ? t`clear` : t`open water`),
      isLatest && t`latest shot`,
      chance !== undefined && t`about ${Math.round(100 * chance)}% to hit`,
      noteOn?.(square),
    ];
    return {
      label: series(...facts),
      key: `${isLanding} ${chance === undefined ? '' : chance / hottest}`,
      class: `${shot ? 'is-shot' : ''} ${isClear ? 'is-clear' : ''} ${isLatest ? 'is-latest' : ''} ${ship ? 'has-ship' : ''} ${square === advice?.best ? 'is-advised' : ''}`,
      content: (
        <>
          {shot ? (
            <ShotMark class={isLanding ? 'is-landing' : ''} isHit={shot.isHit} />
          ) : isClear ? (
            CLEAR_MARK
          ) : (
            chance !== undefined && (
              <span
                class="chance"
                style={{ '--heat': chance / hottest }}
                data-percent={Math.round(100 * chance)}
              >
                <span>{Math.round(100 * chance)}</span>
              </span>
            )
          )}
          {markOn?.(square)}
        </>
      ),
    };
  }

  return (
    <Board
      {...board}
      class={`sea is-blue ${look}`}
      hasCoordinates={!look.includes('is-thumbnail')}
      cell={cell}
    >
      <Swell size={size} />
      <svg class="ships" viewBox={`0 0 ${100 * size.width} ${100 * size.height}`} aria-hidden="true">
        {side.ships.map(
          (ship, index) =>
            ship.placement && (
              <PlacedShip
                key={index}
                ship={ship}
                placement={ship.placement}
                size={size}
                class={ship.isSunk ? 'is-sunk' : index === lifted ? 'is-lifted' : ''}
              />
            ),
        )}
        {children}
      </svg>
      <SeaEffects size={size} side={side} delay={look.includes('is-under-fire') ? REPLY_DELAY : 0} />
    </Board>
  );
}
