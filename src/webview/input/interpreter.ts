// The four rules for keys. It is pure: a key and the state of the page go in, and the key's effect comes out.
import { confirms, isCharacter, MOVEMENT_KEYS, type Key } from './keys';

/** What has been typed of a square. It is empty while the field only asks for one, and null while it is closed. */
export type TypedSquare = string | null;

export interface PageState {
  /** The keys of the buttons that can be pressed now. */
  readonly hotkeys: readonly string[];
  /** Whether the focused control has a use of its own for this key. */
  readonly isKeptByControl: boolean;
  /** Undefined on a screen that takes no squares. */
  readonly typed: TypedSquare | undefined;
  /** When the open question was first painted. */
  readonly questionShownAt: number | undefined;
  /** Keys pressed before this time belong to the player before a hand-over. */
  readonly deafUntil: number;
}

export type KeyEffect =
  | { readonly type: 'type'; readonly text: TypedSquare }
  | { readonly type: 'submit'; readonly text: string }
  /** In turn: nothing; press the key's button; move a cursor; play at it; leave the key to the control. */
  | { readonly type: 'ignore' | 'press' | 'move' | 'play' | 'pass' }
  /** Closes the question unanswered. The key is then read again. */
  | { readonly type: 'dismiss' };

/** What a key does. */
export function interpret(key: Key, page: PageState): KeyEffect {
  const { name } = key;
  if (key.time < page.deafUntil) return { type: 'ignore' };
  if (page.questionShownAt !== undefined) {
    const isOwn = page.hotkeys.includes(name) || confirms(name) || MOVEMENT_KEYS.includes(name);
    const mayAnswer = name === 'Escape' || (isOwn && key.time >= page.questionShownAt);
    if (mayAnswer) return useControls(name, page);
    return { type: isCharacter(name) && name !== ' ' ? 'dismiss' : 'ignore' };
  }
  return (page.isKeptByControl ? undefined : typeSquare(name, page)) ?? useControls(name, page);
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

function useControls(name: string, { hotkeys, isKeptByControl }: PageState): KeyEffect {
  if (isKeptByControl) return { type: 'pass' };
  if (hotkeys.includes(name)) return { type: 'press' };
  if (confirms(name)) return { type: 'play' };
  return { type: MOVEMENT_KEYS.includes(name) ? 'move' : 'ignore' };
}
