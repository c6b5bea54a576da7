// The rules for keys. It is pure: a key and the state of the page go in, and the key's effect comes out.
import { confirms, isCharacter, MOVEMENT_KEYS } from './keys';

/** What has been typed of a square. It is empty while the field only asks for one, and null while it is closed. */
export type TypedSquare = string | null;

export interface PageState {
  /** The keys of the buttons that can be pressed now. */
  readonly hotkeys: readonly string[];
  /** Whether the focused control has a use of its own for this key. */
  readonly isKeptByControl: boolean;
  /** Undefined on a screen that takes no squares. */
  readonly typed: TypedSquare | undefined;
  /** Whether a question or a sheet is open. Only its buttons can be pressed. */
  readonly isModal: boolean;
}

export type KeyEffect =
  | { readonly type: 'type'; readonly text: TypedSquare }
  | { readonly type: 'submit'; readonly text: string }
  /** In turn: nothing; press the key's button; move a cursor; play at it; leave the key to the control; close the modal. */
  | { readonly type: 'ignore' | 'press' | 'move' | 'play' | 'pass' | 'close' };

/** What the key of this name does. */
export function interpret(name: string, page: PageState): KeyEffect {
  if (page.isKeptByControl) return { type: 'pass' };
  return (page.isModal ? undefined : typeSquare(name, page)) ?? useControls(name, page);
}

function typeSquare(name: string, { typed, hotkeys }: PageState): KeyEffect | undefined {
  if (typed === undefined) return undefined;
  if (typed !== null) {
    if (name === ' ') return { type: 'ignore' };
    if (name === 'Escape') return { type: 'type', text: null };
    if (name === 'Backspace') return { type: 'type', text: [...typed].slice(0, -1).join('') };
    if (name === 'Enter' && typed !== '') return { type: 'submit', text: typed };
  }
  const isPartOfSquare = isCharacter(name) && name !== ' ' && (typed || !hotkeys.includes(name));
  return isPartOfSquare ? { type: 'type', text: (typed ?? '') + name } : undefined;
}

function useControls(name: string, { hotkeys, isModal }: PageState): KeyEffect {
  if (hotkeys.includes(name)) return { type: 'press' };
  if (name === 'Enter' && isModal) return { type: 'close' };
  if (confirms(name) && !isModal) return { type: 'play' };
  return { type: MOVEMENT_KEYS.includes(name) ? 'move' : 'ignore' };
}
