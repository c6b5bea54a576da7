// A board of squares for any game: one tab stop, walked with the arrow keys. It knows no rules.
import { Component, type ComponentChildren, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { columnOf, formatSquare, rowOf, type Size, type Square } from '../../engine/grid';
import type { Cursor } from './cursor';
import './board.css';

export { useCursor, type Cursor } from './cursor';

export interface Cell {
  /** For screen readers. */
  readonly label: string;
  readonly class?: string;
  readonly content?: ComponentChildren;
  /** Stands for `content`. A cell whose key, label and class are unchanged is not drawn again. */
  readonly key?: string;
}

interface BoardProps {
  readonly name: string;
  readonly class: string;
  readonly size: Size;
  readonly cursor: Cursor;
  readonly hasCoordinates?: boolean;
  /** Takes focus when its screen opens, and after each move. */
  readonly isHome?: boolean;
  /** Drawn behind the squares. */
  readonly children?: ComponentChildren;
  cell(square: Square): Cell;
  onPlay?(square: Square): void;
  /** Takes touches in place of `onPlay`. A tap points at its square, which may have been previewed already. */
  onTap?(square: Square, wasPreviewed: boolean): void;
  onGrab?(square: Square): void;
  onRelease?(square: Square): void;
}

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

function destination(size: Size, from: Square, key: string): Square {
  const [column, row] = [columnOf(size, from), rowOf(size, from)];
  const steps: Record<string, number> = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < size.width - 1 ? 1 : 0,
    ArrowUp: row > 0 ? -size.width : 0,
    ArrowDown: row < size.height - 1 ? size.width : 0,
    Home: -column,
    End: size.width - 1 - column,
  };
  return from + steps[key];
}

const boards = new WeakMap<Element, { readonly size: Size; readonly cursor: Cursor }>();

const cursorCell = (grid: Element | null | undefined): HTMLElement | null | undefined =>
  grid?.querySelector<HTMLElement>('[tabindex="0"]');

/** Gives a board the focus, and moves its cursor as an arrow, Home or End says. */
export function stepCursor(grid: Element, key: string): void {
  const board = boards.get(grid);
  cursorCell(grid)?.focus();
  board?.cursor.moveTo(destination(board.size, board.cursor.square, key));
}

/** Plays where the preview is. With none on show, it shows one at the cursor. */
export function playAtCursor(grid: Element | undefined): void {
  const cursor = grid && boards.get(grid)?.cursor;
  cursorCell(grid)?.focus();
  if (cursor?.active === null) cursor.moveTo(cursor.square);
  else cursorCell(grid)?.click();
}

/** Wraps a handler so that it is given the square that an event came from. */
function onSquare<E extends Event>(
  handle: ((square: Square, event: E) => void) | undefined,
): (event: E) => void {
  return (event) => {
    const square = (event.target as Element).closest<HTMLElement>('[data-square]')?.dataset.square;
    if (square !== undefined) handle?.(Number(square), event);
  };
}

/** A grid whose squares are drawn by `cell`. */
export function Board({
  name,
  size,
  cursor,
  hasCoordinates,
  isHome,
  children,
  cell,
  ...props
}: BoardProps): VNode {
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (grid.current && boards.set(grid.current, { size, cursor })));
  useLayoutEffect(() => {
    const current = cursorCell(grid.current);
    if (document.hasFocus() && grid.current?.contains(document.activeElement))
      current?.focus({ preventScroll: true });
    // Scrolling would move the board from under the pointer.
    if (cursor.active !== null && !current?.matches(':hover'))
      current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [cursor.square]);

  /** The latest press, if it was a touch that `onTap` takes. */
  const touch = useRef<{ square: Square; wasPreviewed: boolean } | null>(null);

  function handlePress(square: Square, { pointerType }: PointerEvent): void {
    const isTap = props.onTap && pointerType === 'touch';
    touch.current = isTap ? { square, wasPreviewed: square === cursor.active } : null;
    props.onGrab?.(square);
  }

  // A tap is taken here and not at its click, as the second click of a quick pair is dropped.
  function handleRelease(square: Square): void {
    props.onRelease?.(square);
    if (touch.current?.square !== square) return;
    cursor.moveTo(square);
    props.onTap?.(square, touch.current.wasPreviewed);
  }

  function handleClick(square: Square, { detail }: MouseEvent): void {
    // A click that a key made has no count.
    if (detail === 0 || !touch.current) props.onPlay?.(square);
  }

  function handleFocus(square: Square): void {
    if (square !== cursor.square) cursor.moveTo(square);
    cursor.setShown(true);
  }

  return (
    <div class={`board ${props.class}`} style={{ '--columns': size.width, '--rows': size.height }}>
      {hasCoordinates && (
        <Coordinates
          class="board-letters"
          labels={range(size.width).map((column) => formatSquare(size, column)[0])}
        />
      )}
      {hasCoordinates && (
        <Coordinates class="board-numbers" labels={range(size.height).map((row) => row + 1)} />
      )}
      <div class="board-surface">
        {children}
        <div
          ref={grid}
          role="grid"
          aria-label={name}
          onFocusIn={onSquare(handleFocus)}
          onFocusOut={() => cursor.setShown(false)}
          onClick={onSquare(handleClick)}
          onPointerDown={onSquare(handlePress)}
          onPointerUp={onSquare(handleRelease)}
          onPointerMove={onSquare(cursor.hover)}
          onPointerLeave={() => cursor.hover(null)}
        >
          {range(size.height).map((row) => (
            <div key={row} role="row">
              {range(size.width).map((column) => {
                const square = row * size.width + column;
                const isCursor = square === cursor.square;
                return (
                  <GridCell
                    key={column}
                    square={square}
                    cell={cell(square)}
                    isCursor={isCursor}
                    isHome={isHome}
                  />
                );
              })}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

interface GridCellProps {
  readonly square: Square;
  readonly cell: Cell;
  readonly isCursor: boolean;
  readonly isHome: boolean | undefined;
}

/** A move changes a few cells of up to a hundred, so the rest skip drawing. */
class GridCell extends Component<GridCellProps> {
  override shouldComponentUpdate({ cell, isCursor, isHome }: GridCellProps): boolean {
    const old = this.props;
    const isSame =
      cell.key === old.cell.key && cell.label === old.cell.label && cell.class === old.cell.class;
    return cell.key === undefined || !isSame || isCursor !== old.isCursor || isHome !== old.isHome;
  }

  override render({ square, cell, isCursor, isHome }: GridCellProps): VNode {
    return (
      <div
        role="gridcell"
        class={`cell ${cell.class ?? ''}`}
        aria-label={cell.label}
        tabIndex={isCursor ? 0 : -1}
        data-square={square}
        data-home={isHome && isCursor ? '' : undefined}
      >
        {cell.content}
      </div>
    );
  }
}

function Coordinates(props: { class: string; labels: readonly (string | number)[] }): VNode {
  return (
    <div class={props.class} aria-hidden="true">
      {props.labels.map((label) => (
        <span key={label}>{label}</span>
      ))}
    </div>
  );
}
