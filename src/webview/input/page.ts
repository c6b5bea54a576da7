// The page as the dispatcher sees it: what has the focus, which buttons are there, and how to carry out an action.
import type { Intent } from '../../extension/protocol';
import { stepCursor } from '../controls/board';
import { activeLayer, focusedElement, focusHome, homeElement } from '../shell/focus';
import { currentSettings, isAwaitingHost, send } from '../shell/host';
import { renderNow } from '../shell/rendering';
import type { InputTarget } from './dispatcher';
import type { Action, Context, Entry } from './interpreter';
import { isCharacter, type Key } from './keys';

/** What a screen that takes typed squares does with them. */
export interface SquareHandlers {
  readonly rows: number;
  readonly promptKeys: readonly string[];
  show(entry: Entry): void;
  submit(text: string): void;
  takeBack(key: string): void;
}

let squares: SquareHandlers | undefined;
let confirmation: Context['confirmation'];

/** Sends typed squares to these handlers, or with undefined to none. */
export function setSquareHandlers(handlers: SquareHandlers | undefined): void {
  squares = handlers;
}

/** Whether a square can be typed or pasted now. */
export const takesSquares = (): boolean => squares !== undefined && !confirmation?.isQuestion;

/** Notes that a question or a hand-over is about to be painted. Returns a function to call when it has gone. */
export function awaitConfirmation(isQuestion: boolean): () => void {
  const [before, current] = [confirmation, { isQuestion, shownAt: Infinity }];
  confirmation = current;
  requestAnimationFrame(() => (current.shownAt = performance.now()));
  // A question can open over a hand-over, which outlasts it.
  return () => void (confirmation === current && (confirmation = isQuestion ? before : undefined));
}

/** Whether this is the field that shows a typed square. */
export const isSquareField = (target: unknown): boolean =>
  target instanceof Element && target.closest('.square-field') !== null;

/** Whether this is a box for free text, such as a name. */
export const isTextField = (element: Element): boolean =>
  element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && !isSquareField(element));

export const page: InputTarget<Intent> = {
  isBusy: isAwaitingHost,
  run: send,
  context: () => ({ focus: focusKind(), hotkeys: hotkeyButtons().map(hotkeyOf), squares, confirmation }),
  showEntry(entry) {
    if (!entry.isOpen && isSquareField(document.activeElement)) focusHome();
    squares?.show(entry);
  },
  perform(action) {
    perform(action);
    // The next key must find the page as this one leaves it.
    renderNow();
  },
};

const hotkeyOf = (button: HTMLElement): string => button.dataset.key ?? '';

function focusKind(): Context['focus'] {
  const [outer, inner] = [document.activeElement, focusedElement()];
  if (isTextField(inner)) return 'text';
  if (outer?.matches('vscode-dropdown')) return 'open' in outer && outer.open ? 'openList' : 'closedList';
  if (outer?.matches('vscode-radio, vscode-checkbox')) return 'radio';
  return inner instanceof HTMLButtonElement ? 'button' : 'other';
}

/** Those of the focused field come first, as its Enter and Escape are its own. */
function hotkeyButtons(): HTMLElement[] {
  const field = isTextField(focusedElement()) ? document.activeElement?.closest('.field') : undefined;
  const buttons = [
    ...(field?.querySelectorAll<HTMLElement>('[data-key]') ?? []),
    ...[...activeLayer().querySelectorAll<HTMLElement>('[data-key]')].filter(
      (each) => !each.closest('.field'),
    ),
  ];
  return buttons.filter((button) => currentSettings().singleKeyShortcuts || !isCharacter(hotkeyOf(button)));
}

function perform(action: Action): void {
  switch (action.type) {
    case 'press':
      return hotkeyButtons()
        .find((button) => hotkeyOf(button) === action.key)
        ?.click();
    case 'takeBack':
      return squares?.takeBack(action.key);
    case 'submit':
      return squares?.submit(action.text);
    case 'activate':
      return activate();
    case 'move':
      return move(action.key);
    case 'closeList':
      return void Object.assign(document.activeElement ?? {}, { open: false });
    case 'pass':
      return pass(action.key);
  }
}

function activate(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches('vscode-button, button, [role="gridcell"]'))
    focused.click();
}

/** Arrows step over a board or through a list of buttons, and from anywhere else lead back to the board. */
function move(key: string): void {
  const from = document.activeElement ?? document.body;
  const buttons = [
    ...(from.closest('[data-list]')?.querySelectorAll<HTMLElement>('vscode-button') ?? []),
  ].filter((button) => !button.hasAttribute('disabled'));
  if (from.role === 'gridcell') return stepCursor(from, key);
  if (buttons.length === 0 && homeElement()?.role === 'gridcell') return focusHome();
  if (buttons.length === 0) return scroll(key);
  const index = buttons.indexOf(from as HTMLElement);
  const next = { Home: 0, End: -1, ArrowUp: index - 1, ArrowLeft: index - 1 }[key] ?? index + 1;
  buttons.at(next % buttons.length)?.focus();
}

function scroll(key: string): void {
  const { scrollHeight } = document.documentElement;
  window.scrollBy({ top: { Home: -scrollHeight, End: scrollHeight, ArrowUp: -40, ArrowDown: 40 }[key] ?? 0 });
}

/** The browser no longer acts on a key that has waited or been renamed, so this does. */
function pass({ name, typed }: Key): void {
  const target = focusedElement();
  const keepsLayout = document.activeElement?.closest('[data-keeps-layout]');
  if (!isTextField(target)) {
    // It bubbles to the control's group, but no further, or VS Code would act on it too.
    document.addEventListener('keydown', (event) => event.stopPropagation(), { once: true });
    target.dispatchEvent(new KeyboardEvent('keydown', { key: name, bubbles: true }));
    target.dispatchEvent(new KeyboardEvent('keypress', { key: name }));
  } else if (isCharacter(name)) {
    document.execCommand('insertText', false, keepsLayout || typed.toLowerCase() === name ? typed : name);
  } else if (name === 'Backspace' || name === 'Delete') {
    document.execCommand(name === 'Delete' ? 'forwardDelete' : 'delete');
  }
}
