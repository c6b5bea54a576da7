// The page's only key listener. It sorts out chords, and hands every other key to the dispatcher.
import type { Intent } from '../../extension/protocol';
import { focusedElement } from '../shell/focus';
import { whenCommanded, whenSettled } from '../shell/host';
import { IS_MAC } from '../shell/platform';
import { Dispatcher } from './dispatcher';
import { NO_ENTRY } from './interpreter';
import { isGameKey, MOVEMENT_KEYS, nameOf } from './keys';
import { isSquareField, isTextField, page, takesSquares } from './page';

/** The keybindings of package.json, each with Ctrl or Cmd. */
const GAME_CHORDS = ['s', 'z', 'shift+z', ...(IS_MAC ? [] : ['y'])];
/** A chord whose command has not come back by now has been unbound. */
const COMMAND_WAIT_MS = 3000;
/** How long VS Code waits for the key after Ctrl+K. */
const SECOND_KEY_WAIT_MS = 5000;
const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta'];

const dispatcher = new Dispatcher<Intent>(page);
let secondKeyDue = -Infinity;

/** Starts handling the keyboard. */
export function listenToKeys(): void {
  window.addEventListener('keydown', handleKey, true);
  window.addEventListener('pointerdown', (event) => isSquareField(event.target) || closeEntry(), true);
  document.addEventListener('paste', pasteSquare);
  whenSettled(() => dispatcher.resume());
  whenCommanded((intent) => dispatcher.receiveCommand(intent));
}

/** Opens the square field with this text in it. */
export function openEntry(text: string): void {
  dispatcher.setEntry({ isOpen: true, text });
}

/** Closes the square field, and forgets what was typed. */
export function closeEntry(): void {
  dispatcher.setEntry(NO_ENTRY);
}

/** VS Code passes every key on to the workbench, unless its propagation is stopped. */
function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function handleKey(event: KeyboardEvent): void {
  if (!event.isTrusted || event.isComposing || MODIFIERS.includes(event.key)) return;
  const name = nameOf(event);
  const isSecondKey = event.timeStamp < secondKeyDue;
  secondKeyDue = -Infinity;
  if (isSecondKey) return event.preventDefault();
  if (isChord(event)) return handleChord(event, name);
  if (name === 'Tab') closeEntry();
  if (!isGameKey(name)) return;
  // A key that is held down may move or delete, but it acts only once.
  if (event.repeat && !MOVEMENT_KEYS.includes(name) && name !== 'Backspace') return consume(event);
  if (!dispatcher.press({ name, typed: event.key, time: event.timeStamp })) consume(event);
}

function isChord(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
}

function handleChord(event: KeyboardEvent, name: string): void {
  if (event.altKey || !(IS_MAC ? event.metaKey : event.ctrlKey)) return;
  if (name === 'k' && !event.shiftKey) secondKeyDue = event.timeStamp + SECOND_KEY_WAIT_MS;
  if (!GAME_CHORDS.includes(event.shiftKey ? `shift+${name}` : name)) return;
  if (name !== 's' && isTextField(focusedElement())) {
    consume(event);
    // On macOS a text box's undo comes from the menu, whose shortcuts are off inside a webview.
    document.execCommand(name === 'y' || event.shiftKey ? 'redo' : 'undo');
  } else {
    setTimeout(dispatcher.expectCommand(), COMMAND_WAIT_MS);
  }
}

function pasteSquare(event: ClipboardEvent): void {
  if (focusedElement() instanceof HTMLInputElement || !takesSquares()) return;
  event.preventDefault();
  openEntry(event.clipboardData?.getData('text').trim() ?? '');
}
