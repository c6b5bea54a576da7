// Decides what a key means. It is pure: a key and the state of the page go in, and actions come out.
import { isCharacter, MOVEMENT_KEYS, type Key } from './keys';

/** The keys that each kind of focused control handles itself. */
const KEYS_OF_CONTROL = {
  text: (name: string) => name !== 'Enter' && name !== 'Escape',
  openList: (name: string) => name !== 'Escape',
  closedList: (name: string) => [...MOVEMENT_KEYS, 'Enter', ' '].includes(name),
  radio: (name: string) => [...MOVEMENT_KEYS, ' '].includes(name),
  button: () => false,
  other: () => false,
};

export interface Context {
  readonly focus: keyof typeof KEYS_OF_CONTROL;
  /** The keys of the buttons that can be pressed now. */
  readonly hotkeys: readonly string[];
  /** Set where squares can be typed. A prompt key is one that asks for a square, as 1 and 2 do in a city. */
  readonly squares?: { readonly rows: number; readonly promptKeys: readonly string[] };
  /** Set while a question or a hand-over awaits an answer. `shownAt` is when it was first painted. */
  readonly confirmation?: { readonly isQuestion: boolean; readonly shownAt: number };
}

/** The square being typed. */
export interface Entry {
  /** Whether its field is on show. */
  readonly isOpen: boolean;
  readonly text: string;
  /** The last key, if it was a digit that pressed a button. The next key may show that it began a square. */
  readonly digit?: string;
  /** Whether the field was on show before that digit. */
  readonly wasOpen?: boolean;
  /** Whether `text` starts with such a digit, whose button has been taken back. */
  readonly isTakenBack?: boolean;
}

export interface State {
  readonly entry: Entry;
  /** When Enter or Space was last pressed, if no other key has been since. */
  readonly confirmedAt?: number;
}

export type Action =
  /** Presses the button that shows this key. */
  | { readonly type: 'press'; readonly key: string }
  /** Undoes what the button with this key has just done. */
  | { readonly type: 'takeBack'; readonly key: string }
  | { readonly type: 'submit'; readonly text: string }
  /** Presses the focused button, or plays at the cursor. */
  | { readonly type: 'activate' }
  | { readonly type: 'move'; readonly key: string }
  | { readonly type: 'closeList' }
  /** Leaves the key to the focused control. */
  | { readonly type: 'pass'; readonly key: Key };

interface Step {
  readonly entry: Entry;
  readonly actions: readonly Action[];
}

export const NO_ENTRY: Entry = { isOpen: false, text: '' };

/** A second Enter or Space this soon after the first is a double press. */
export const DOUBLE_PRESS_MS = 500;

const isDigit = (name: string): boolean => /^\d$/.test(name);
const isLetter = (name: string): boolean => /^\p{L}$/u.test(name);
const confirms = (name: string): boolean => name === 'Enter' || name === ' ';
const press = (key: string): Action => ({ type: 'press', key });
const typed = (text: string, ...actions: Action[]): Step => ({ entry: { isOpen: true, text }, actions });
const closed = (...actions: Action[]): Step => ({ entry: NO_ENTRY, actions });

/** The state after a key, and what the page must do about it. */
export function interpret(state: State, key: Key, context: Context): State & Step {
  const step = stepFor(state, key, context);
  return { ...step, confirmedAt: confirms(key.name) ? key.time : undefined };
}

/** The digits that would now be typed as part of a square, whatever button shows them. */
export function digitsOfSquare({ text, digit }: Entry, rows: number): string {
  if (text !== '') return '0123456789';
  return digit === '1' && rows >= 10 ? '0' : '';
}

function stepFor(state: State, key: Key, context: Context): Step {
  const { entry } = state;
  if (KEYS_OF_CONTROL[context.focus](key.name)) return closed({ type: 'pass', key });
  if (context.focus === 'openList') return closed({ type: 'closeList' });

  const typing = context.confirmation?.isQuestion
    ? typeOverQuestion(entry, key.name, context)
    : typeSquare(entry, key.name, context);
  if (typing) return typing;
  if (isTooSoon(state, key, context)) return { entry, actions: [] };
  return useButtons(entry, key.name, context);
}

/** A question or a hand-over is answered only by a key that was pressed with it in sight. */
function isTooSoon({ confirmedAt = -Infinity }: State, key: Key, { confirmation }: Context): boolean {
  if (!confirmation) return false;
  return key.time < confirmation.shownAt || (confirms(key.name) && key.time - confirmedAt < DOUBLE_PRESS_MS);
}

/** A letter after a digit that raised a question shows that a square was meant, so the question is withdrawn. */
function typeOverQuestion({ digit }: Entry, name: string, { squares }: Context): Step | undefined {
  return squares && digit && isLetter(name) ? typed(digit + name, press('Escape')) : undefined;
}

/** The step for a key that is part of a square, or undefined for any other key. */
function typeSquare(entry: Entry, name: string, { squares, hotkeys }: Context): Step | undefined {
  const { isOpen, text, digit } = entry;
  if (!squares) return undefined;
  if (name === 'Escape') return isOpen ? closed() : undefined;
  if (name === 'Enter') return text.trim() === '' ? undefined : closed({ type: 'submit', text });
  if (name === 'Backspace') return isOpen ? typed([...text].slice(0, -1).join('')) : undefined;
  if (name === ' ') return isOpen || digit ? { entry, actions: [] } : undefined;
  if (!isCharacter(name)) return undefined;

  const continuesRow = digitsOfSquare(entry, squares.rows).includes(name);
  if (hotkeys.includes(name) && !continuesRow) return undefined;
  // "5b" is a square, but "5b2" is the key 5 and then a square after all.
  if (entry.isTakenBack && isDigit(name)) return typed(text.slice(1) + name, press(text[0]));
  if (digit && continuesRow) return typed(digit + name, { type: 'takeBack', key: digit });
  // The first prompt key is always a choice, or the offer would flicker in every "2b3".
  const isFirstPrompt = digit !== undefined && squares.promptKeys.includes(digit) && !entry.wasOpen;
  if (!digit || !isLetter(name) || isFirstPrompt) return typed(text + name);
  return {
    entry: { isOpen: true, text: digit + name, isTakenBack: true },
    actions: [{ type: 'takeBack', key: digit }],
  };
}

function useButtons(entry: Entry, name: string, { focus, hotkeys, squares }: Context): Step {
  if (confirms(name) && (focus === 'button' || !hotkeys.includes(name))) return closed({ type: 'activate' });
  if (!hotkeys.includes(name))
    return MOVEMENT_KEYS.includes(name) ? closed({ type: 'move', key: name }) : { entry, actions: [] };
  if (!squares || !isDigit(name)) return closed(press(name));
  return {
    entry: { isOpen: squares.promptKeys.includes(name), text: '', digit: name, wasOpen: entry.isOpen },
    actions: [press(name)],
  };
}
