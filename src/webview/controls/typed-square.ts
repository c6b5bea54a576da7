// Lets a board's cursor follow a square as it is typed.
import { parseSquare, type Size } from '../../engine/grid';
import type { Cursor } from './board';

/** A handler for a field's text. The host still judges what is finally sent. */
export function followTyping(size: Size, cursor: Cursor): (text: string) => void {
  return (text) => {
    const square = parseSquare(size, text);
    if (!square.ok) return;
    cursor.moveTo(square.value);
    cursor.setShown(true);
  };
}
