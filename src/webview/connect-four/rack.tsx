// The Connect Four board: a button over each column, then the rack with its discs.
import type { VNode } from 'preact';
import type { ColumnRating, ConnectFourAdvice } from '../../engine/connect-four/advice';
import type { ConnectFourTypes } from '../../engine/connect-four/game';
import { columnOf, rowOf, type Square } from '../../engine/grid';
import type { TableScreen } from '../../extension/protocol';
import { Board, useCursor, type Cell } from '../controls/board';
import { KeyCap } from '../controls/button';
import { Icon } from '../controls/icon';
import { useFirstArrival } from '../controls/use-arrivals';
import { Disc } from './disc';
import { ratingWords } from './wording';
import './rack.css';

interface RackProps {
  readonly screen: TableScreen<ConnectFourTypes>;
  /** In a review: how many discs to show, and the column that would have been better than the last. */
  readonly moment?: { readonly length: number; readonly better: number | null };
  /** Columns count from 0. */
  onDrop(column: number): void;
}

/** The playing surface. */
export function Rack({ screen: { view, advice, level, isComputersTurn }, moment, onDrop }: RackProps): VNode {
  const { colours } = view.options;
  const cursor = useCursor(view.discs.length - Math.ceil(view.width / 2));
  const firstArrival = useFirstArrival(view.played.length);
  const played = view.played.slice(0, moment?.length);
  const winning = played.length === view.played.length ? view.winningLines : [];
  const activeColumn = cursor.active === null || isComputersTurn ? null : columnOf(view, cursor.active);
  const ghost = activeColumn === null ? null : view.landings[activeColumn];

  function cell(square: Square): Cell {
    const column = columnOf(view, square);
    const place = `Column ${column + 1}, row ${view.height - rowOf(view, square)}`;
    const ply = played.indexOf(square);
    const seat = view.discs[square];
    if (ply < 0 || seat === null) {
      const rating = advice?.columns[column];
      return {
        label: `${place}, empty${rating ? `. This column ${ratingWords(rating).phrase}` : ''}`,
        content: square === ghost && <Disc class="ghost-disc" colour={colours[view.toMove]} />,
      };
    }
    const [isLast, isWinning] = [ply === played.length - 1, winning.some((line) => line.includes(square))];
    const fall =
      ply < firstArrival || moment ? '' : level && seat === 1 ? 'is-falling is-reply' : 'is-falling';
    return {
      label: `${place}, ${colours[seat]}${isLast ? ', last move' : ''}${isWinning ? ', in a winning line' : ''}`,
      content: (
        <span
          class={`placed ${fall} ${isLast ? 'is-last' : ''} ${winning.length > 0 && !isWinning ? 'is-faded' : ''}`}
          style={{ '--drop': rowOf(view, square) + 1 }}
        >
          <Disc class="" colour={colours[seat]} />
        </span>
      ),
    };
  }

  const centre = (square: Square): string => `${columnOf(view, square) + 0.5} ${rowOf(view, square) + 0.5}`;
  return (
    <div>
      <div class="column-heads">
        {view.landings.map((_, column) => (
          <ColumnHead
            key={column}
            column={column}
            rating={advice?.columns[column] ?? null}
            isBest={isBest(column, advice, moment)}
            isActive={column === activeColumn}
            onPress={() => {
              cursor.moveTo(cursor.square - columnOf(view, cursor.square) + column);
              onDrop(column);
            }}
          />
        ))}
      </div>
      <Board
        name="Connect Four board"
        class="rack is-blue"
        size={view}
        cursor={cursor}
        isHome
        cell={cell}
        onPlay={(square) => onDrop(columnOf(view, square))}
      >
        <svg class="winning-lines" viewBox={`0 0 ${view.width} ${view.height}`} aria-hidden="true">
          {winning.map((line) => (
            <path key={line.join()} d={`M${centre(line[0])}L${centre(line[3])}`} />
          ))}
        </svg>
      </Board>
    </div>
  );
}

function isBest(column: number, advice: ConnectFourAdvice | null, moment: RackProps['moment']): boolean {
  return column === (moment ? moment.better : advice?.best);
}

function ColumnHead({
  column,
  rating,
  isBest,
  isActive,
  onPress,
}: {
  column: number;
  rating: ColumnRating | null;
  isBest: boolean;
  isActive: boolean;
  onPress(): void;
}): VNode {
  const words = rating && ratingWords(rating);
  const verdict = rating?.kind === 'exact' ? rating.verdict : 'estimate';
  return (
    <button
      type="button"
      tabIndex={-1}
      data-key={column + 1}
      class={`column-head ${isActive ? 'is-active' : ''} ${isBest ? 'is-best' : ''}`}
      onClick={onPress}
    >
      {words && (
        <span class={`rating is-${verdict}`}>
          <strong>{words.head}</strong> <span>{words.foot}</span>
        </span>
      )}
      <span>
        <span class="unseen">Drop in column </span>
        <KeyCap name={String(column + 1)} />
        {isBest && <Icon name="star" />}
      </span>
    </button>
  );
}
