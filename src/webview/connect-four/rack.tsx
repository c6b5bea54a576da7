// The Connect Four board: a button over each column, then the rack with its discs.
import type { VNode } from 'preact';
import type { ConnectFourTypes } from '../../engine/connect-four/game';
import { columnOf, rowOf, type Square } from '../../engine/grid';
import type { GameScreen } from '../../extension/protocol';
import { Board, useCursor, type Cell } from '../controls/board';
import { useFirstArrival } from '../controls/use-arrivals';
import { usePendingMove } from '../game-screen/play-move';
import { ColumnHeads } from './column-heads';
import { Disc } from './disc';
import { RackFace, WinEffects, WinningLines } from './rack-art';
import { placeInWords, ratingWords } from './wording';
import './rack.css';
import { COLOUR_NAMES } from '../../engine/connect-four/colour-names';
import { sentences, series, t } from '../../engine/words';

interface RackProps {
  readonly screen: GameScreen<ConnectFourTypes>;
  /** Columns count from 0. */
  onDrop(column: number): void;
}

/** The playing surface. */
export function Rack({ screen: { view, advice, level, isComputersTurn }, onDrop }: RackProps): VNode {
  const { colours } = view.options;
  const cursor = useCursor(view.discs.length - Math.ceil(view.width / 2));
  const firstArrival = useFirstArrival(view.played.length);
  const winning = view.winningLines;
  // A disc starts to fall before the host answers. A move's text is its column, from 1.
  const pending = view.landings[Number(usePendingMove()) - 1] ?? null;
  const played = pending === null || isComputersTurn ? view.played : [...view.played, pending];
  const activeColumn = cursor.active === null || isComputersTurn ? null : columnOf(view, cursor.active);
  const ghost = activeColumn === null ? null : view.landings[activeColumn];

  function cell(square: Square): Cell {
    const column = columnOf(view, square);
    const place = placeInWords(view, square);
    const ply = played.indexOf(square);
    const seat = view.discs[square] ?? view.toMove;
    if (ply < 0) {
      const rating = advice?.columns[column];
      return {
        label: sentences(t`${place}, empty.`, rating && ratingWords(rating).sentence),
        key: square === ghost ? colours[view.toMove] : 'empty',
        content: square === ghost && <Disc class="ghost-disc" colour={colours[view.toMove]} />,
      };
    }
    const [isLast, isWinning] = [ply === played.length - 1, winning.some((line) => line.includes(square))];
    const fall = ply < firstArrival ? '' : level && seat === 1 ? 'is-falling is-reply' : 'is-falling';
    const look = `placed ${fall} ${isLast ? 'is-last' : ''} ${winning.length > 0 && !isWinning ? 'is-faded' : ''}`;
    return {
      key: look,
      label: series(
        place,
        COLOUR_NAMES[colours[seat]],
        isLast && t`last move`,
        isWinning && t`in a winning line`,
      ),
      content: (
        <span class={look} style={{ '--drop': rowOf(view, square) + 1 }}>
          <Disc class="" colour={colours[seat]} />
        </span>
      ),
    };
  }

  return (
    <div>
      <ColumnHeads
        ratings={view.landings.map((_, column) => advice?.columns[column] ?? null)}
        best={advice?.best ?? null}
        active={activeColumn}
        onPress={(column) => {
          cursor.moveTo(cursor.square - columnOf(view, cursor.square) + column);
          onDrop(column);
        }}
      />
      <Board
        name={t`Connect Four board`}
        class="rack is-blue"
        size={view}
        cursor={cursor}
        isHome
        cell={cell}
        onPlay={(square) => onDrop(columnOf(view, square))}
      >
        <RackFace size={view} />
        {winning.length > 0 && (
          <WinningLines size={view} lines={winning} isNew={firstArrival < played.length} />
        )}
        <WinEffects view={view} />
      </Board>
    </div>
  );
}
