// A board's one cursor, which the mouse, the arrows, typing and touch all move.
import { useMemo, useState } from 'preact/hooks';
import type { Square } from '../../engine/grid';

export interface Cursor {
  readonly square: Square;
  /** The same square while its preview is on show, which is where Enter plays. Otherwise null. */
  readonly active: Square | null;
  /** Points at a square. */
  moveTo(square: Square): void;
  /** The pointer is over this square, or has left the board. */
  hover(square: Square | null): void;
  /** Shows the cursor while the board has focus, or while its square is typed in a field. */
  setShown(isShown: boolean): void;
}

/** The state of a cursor. Given the `turn`, it previews nothing in each turn until the player points. */
export function useCursor(initial: Square, turn?: number): Cursor {
  const [square, setSquare] = useState(initial);
  const [isHovered, setHovered] = useState(false);
  const [isShown, setShown] = useState(false);
  // An object, so that a turn which an undo returns to starts afresh.
  const thisTurn = useMemo(() => (turn === undefined ? undefined : {}), [turn]);
  const [pointedIn, setPointedIn] = useState<object>();
  const moveTo = (next: Square): void => {
    setSquare(next);
    setPointedIn(thisTurn);
  };
  const hover = (next: Square | null): void => {
    // A mouse that stirs on the square just played points at nothing new.
    if (next !== null && (next !== square || !isHovered)) moveTo(next);
    setHovered(next !== null);
  };
  const isActive = (isHovered || isShown) && pointedIn === thisTurn;
  return { square, active: isActive ? square : null, moveTo, hover, setShown };
}
