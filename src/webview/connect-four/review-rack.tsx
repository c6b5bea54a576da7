// The rack in a review: a past position, with threats, marks, and a line played out over it.
import type { VNode } from 'preact';
import type { ColumnRating } from '../../engine/connect-four/advice';
import type { Threats, WinningLine } from '../../engine/connect-four/review/types';
import type { ConnectFourView } from '../../engine/connect-four/view';
import type { Seat } from '../../engine/game';
import { SEATS } from '../../engine/opponent';
import { columnOf, rowOf, type Square } from '../../engine/grid';
import { Board, useCursor, type Cell, type Cursor } from '../controls/board';
import { SquareAnnotation, type Annotation } from '../review/annotations';
import { ColumnHeads } from './column-heads';
import { Disc } from './disc';
import { RackFace, WinningLines } from './rack-art';
import './rack.css';
import './review.css';
import { COLOUR_NAMES } from '../../engine/connect-four/colour-names';
import { series, t } from '../../engine/words';
import { placeInWords } from './wording';

interface ReviewRackProps {
  readonly view: ConnectFourView;
  /** How many of the game's discs to show. */
  readonly length: number;
  readonly ratings?: readonly (ColumnRating | null)[];
  readonly best?: number;
  readonly threats?: Threats;
  readonly marks?: ReadonlyMap<Square, Annotation>;
  /** Follows the discs on show, starting with this seat's. Without `shown`, all its discs fall in turn. */
  readonly line?: WinningLine & { readonly first: Seat; readonly shown: number | undefined };
  /** Given where a disc can be tried. */
  readonly cursor?: Cursor;
  onTry?(square: Square): void;
}

/** A rack that takes a move only when it has `onTry`. */
export function ReviewRack({ view, length, threats, marks, line, onTry, ...props }: ReviewRackProps): VNode {
  const { colours } = view.options;
  const ownCursor = useCursor(0);
  const cursor = props.cursor ?? ownCursor;
  const played = view.played.slice(0, length);
  const foreseen = line?.squares.slice(0, line.shown) ?? [];
  const isFalling = line !== undefined && line.shown === undefined;
  const isAtEnd = line ? foreseen.length === line.squares.length : length === view.played.length;
  const fours = !isAtEnd ? [] : line ? [line.four] : view.winningLines;

  function contentOf(square: Square): { facts: (string | false)[]; picture: VNode | VNode[] } {
    const seat = played.includes(square) ? view.discs[square] : null;
    const order = foreseen.indexOf(square);
    const isWinning = fours.some((four) => four.includes(square));
    const ending = isWinning && t`in a winning line`;
    if (seat !== null) {
      const picture = (
        <span class={fours.length > 0 && !isWinning ? 'placed is-faded' : 'placed'}>
          <Disc class="" colour={colours[seat]} />
        </span>
      );
      return { facts: [COLOUR_NAMES[colours[seat]], ending], picture };
    }
    if (line && order >= 0) {
      const colour = colours[(line.first + order) % 2];
      const picture = (
        <span
          key={line.columns.join()}
          class={isFalling ? 'placed is-foreseen is-falling' : 'placed is-foreseen'}
          style={{ '--drop': rowOf(view, square) + 1, '--order': order }}
        >
          <Disc class="" colour={colour} />
          <span class="line-number">{order + 1}</span>
        </span>
      );
      return { facts: [COLOUR_NAMES[colour], t`disc ${order + 1} of the line`, ending], picture };
    }
    const owners = SEATS.filter((each) => threats?.[each].includes(square)).map((each) => colours[each]);
    return {
      facts: [t`empty`, ...owners.map((colour) => t`${COLOUR_NAMES[colour]} would make four here`)],
      picture: (
        <span class="threats">
          {owners.map((colour) => (
            <Disc key={colour} class="" colour={colour} />
          ))}
        </span>
      ),
    };
  }

  function cell(square: Square): Cell {
    const { facts, picture } = contentOf(square);
    const mark = marks?.get(square);

    return {
      label: series(placeInWords(view, square), ...facts, mark?.words),
      content: (
        <>
          {picture}
          <SquareAnnotation mark={mark} />
        </>
      ),
    };
  }

  return (
    <div
      class={onTry ? 'review-rack' : 'review-rack is-still'}
      style={{ '--line-length': line?.squares.length ?? 0 }}
    >
      <ColumnHeads
        ratings={props.ratings ?? view.landings.map(() => null)}
        best={props.best ?? null}
        active={onTry && cursor.active !== null ? columnOf(view, cursor.active) : null}
        onPress={onTry}
      />
      <Board
        name={t`Connect Four board`}
        class="rack is-blue"
        size={view}
        cursor={cursor}
        isHome={!!onTry}
        cell={cell}
        onPlay={onTry}
      >
        <RackFace size={view} />
        {fours.length > 0 && (
          <WinningLines key={line?.columns.join()} size={view} lines={fours} isNew={isFalling} />
        )}
      </Board>
    </div>
  );
}
