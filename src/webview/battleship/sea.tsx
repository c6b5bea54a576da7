// One player's grid: the ships that may be seen, the shots, and a hint's heat map.
import type { ComponentChildren, VNode } from 'preact';
import type { BattleshipAdvice } from '../../engine/battleship/advice';
import type { SideView } from '../../engine/battleship/view';
import { formatSquare, type Size, type Square } from '../../engine/grid';
import { Board, type Cell, type Cursor } from '../controls/board';
import { useFirstArrival } from '../controls/use-arrivals';
import { BerthedShip, ShotMark } from './ship-art';
import './sea.css';

interface SeaProps {
  readonly name: string;
  readonly size: Size;
  readonly side: SideView;
  readonly cursor: Cursor;
  readonly class?: string;
  readonly isHome?: boolean;
  readonly advice?: BattleshipAdvice | null;
  /** The ship that has been picked up, which is drawn faint. */
  readonly lifted?: number | null;
  /** More words for a square. */
  noteOn?(square: Square): string;
  /** Drawn over the ships, 100 units to a square. */
  readonly children?: ComponentChildren;
  onPlay?(square: Square): void;
  onGrab?(square: Square): void;
  onRelease?(square: Square): void;
}

/** A grid of sea. */
export function Sea({ side, advice, lifted, noteOn, children, class: look = '', ...board }: SeaProps): VNode {
  const { size } = board;
  const firstArrival = useFirstArrival(side.shots.length);
  const hottest = Math.max(...(advice?.chances ?? [1]));

  function cell(square: Square): Cell {
    const ship = side.ships.find(({ squares }) => squares.includes(square));
    const order = side.shots.findIndex((shot) => shot.square === square);
    const shot = order < 0 ? undefined : side.shots[order];
    const isLatest = shot !== undefined && order === side.shots.length - 1;
    const chance = advice && !shot ? advice.chances[square] : undefined;
    const facts = [
      formatSquare(size, square),
      ship && `${ship.name}${ship.isSunk ? ', sunk' : ''}`,
      shot ? (shot.isHit ? 'hit' : 'miss') : !ship && 'open water',
      isLatest && 'latest shot',
      chance !== undefined && `about ${Math.round(100 * chance)}% to hit`,
      noteOn?.(square),
    ];
    return {
      label: facts.filter(Boolean).join(', '),
      class: `${shot ? 'is-shot' : ''} ${isLatest ? 'is-latest' : ''} ${ship ? 'has-ship' : ''} ${square === advice?.best ? 'is-advised' : ''}`,
      content: shot ? (
        <ShotMark class={order >= firstArrival ? 'is-landing' : ''} isHit={shot.isHit} />
      ) : (
        chance !== undefined && (
          <span class="chance" style={{ '--heat': chance / hottest }}>
            {Math.round(100 * chance)}
          </span>
        )
      ),
    };
  }

  return (
    <Board {...board} class={`sea is-blue ${look}`} hasCoordinates cell={cell}>
      <svg class="ships" viewBox={`0 0 ${100 * size.width} ${100 * size.height}`} aria-hidden="true">
        {side.ships.map(
          (ship, index) =>
            ship.berth && (
              <BerthedShip
                key={index}
                ship={ship}
                berth={ship.berth}
                size={size}
                class={ship.isSunk ? 'is-sunk' : index === lifted ? 'is-lifted' : ''}
              />
            ),
        )}
        {children}
      </svg>
    </Board>
  );
}
