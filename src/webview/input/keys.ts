// Names a key press as a US keyboard would, so that keys and squares work on any layout.

/** The parts of a `KeyboardEvent` that decide its name. */
export interface RawKey {
  readonly key: string;
  readonly code: string;
  readonly shiftKey: boolean;
}

export interface Key {
  /** A lower-case character, or a name such as "Enter". */
  readonly name: string;
  /** What the player's layout types, which is what a name field gets. */
  readonly typed: string;
  /** When it was pressed, in milliseconds. */
  readonly time: number;
}

export const MOVEMENT_KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End'];

/** Whether a key types something, unlike Enter or an arrow. */
export const isCharacter = (name: string): boolean => [...name].length === 1;

/** Whether a key presses the focused button, or plays at the cursor. */
export const confirms = (name: string): boolean => name === 'Enter' || name === ' ';

/** Whether the game may have a use for a key. The others, such as Tab and F1, are left to the editor. */
export const isGameKey = (name: string): boolean =>
  isCharacter(name) || [...MOVEMENT_KEYS, 'Enter', 'Escape', 'Backspace', 'Delete'].includes(name);

/** Latin letters go by what they type, as on Dvorak. Other letters, and the unshifted top row, go by their place. */
export function nameOf({ key, code, shiftKey }: RawKey): string {
  const [, row, place] = /^(Digit|Key)(.)$/.exec(code) ?? [];
  if (row === 'Digit' && !shiftKey) return place;
  // An input method hides what a key types.
  if (key === 'Process') return row ? place.toLowerCase() : code;
  if (!isCharacter(key)) return key;
  return (row === 'Key' && key > '~' ? place : key).toLowerCase();
}
