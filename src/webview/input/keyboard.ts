// The page's only key listener. Keys and chords act in the order pressed, and wait while the page is about to change.
import type { Intent } from '../../extension/protocol';
import { focusedElement, isTextField, openModal } from '../shell/focus';
import {
  currentScreen,
  isAwaitingHost,
  LONGEST_SENT,
  ping,
  send,
  whenCommanded,
  whenSettled,
} from '../shell/host';
import { IS_MAC, isCursor } from '../shell/platform';
import { admit } from './guard';
import { interpret } from './interpreter';
import { confirms, isGameKey, MOVEMENT_KEYS, nameOf, type Key } from './keys';
import { pageState, perform } from './page';
import { squareField } from './square-field';

/** A chord goes to VS Code, which knows the keybindings. This holds its turn until its command comes back. */
interface Chord {
  command?: Intent;
}

/** The keybindings of package.json, each with Ctrl or Cmd. */
const GAME_CHORDS = ['s', 'z', 'shift+z', ...(IS_MAC ? [] : ['y'])];
/** With Ctrl or Cmd, this starts a chord of two keys in Cursor, as K does in every editor. */
const CURSOR_LEADER = IS_MAC ? 'r' : 'm';
/** How long VS Code waits for the key after a leader. */
const SECOND_KEY_WAIT_MS = 5000;
/** The key code of a key that an input method has taken, such as the Enter that ends a composition. */
const INPUT_METHOD = 229;
const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta'];

let queue: (Key | Chord)[] = [];
let secondKeyDue = -Infinity;

/** Starts handling the keyboard. */
export function listenToKeys(): void {
  window.addEventListener('keydown', handleKey, true);
  window.addEventListener('paste', handlePaste);
  whenSettled(runQueue);
  whenCommanded((command) => {
    const chord = queue.find((each): each is Chord => !('name' in each) && !each.command);
    if (chord) chord.command = command;
    else queue.push({ command });
    runQueue();
  });
}

/** VS Code passes every key on to the workbench, unless its propagation is stopped. */
function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function handleKey(event: KeyboardEvent): void {
  const isComposed = event.isComposing || event.keyCode === INPUT_METHOD || event.key === 'Process';
  if ((isComposed && isTextField(focusedElement())) || MODIFIERS.includes(event.key)) return;
  const name = nameOf(event);
  const isSecondKey = event.timeStamp < secondKeyDue;
  secondKeyDue = -Infinity;
  if (isSecondKey) return event.preventDefault();
  if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph'))
    return handleChord(event, name);
  if (name === 'Tab') squareField?.show(null);
  if (!isGameKey(name)) return;
  // A key that is held down may move or delete, but it acts only once.
  if (event.repeat && !MOVEMENT_KEYS.includes(name) && name !== 'Backspace') return consume(event);

  const key = { name, typed: isComposed ? name : event.key, time: event.timeStamp };
  // A button is pressed from here even so, as the browser would wait for Space to come up.
  const isIdle = queue.length === 0 && !isAwaitingHost() && !(focusedElement() instanceof HTMLButtonElement);
  const isNative =
    isIdle && name.toLowerCase() === event.key.toLowerCase() && pageState(name).isKeptByControl;
  if (isNative && admitKey(key)) return;
  consume(event);
  queue.push(key);
  runQueue();
}

/** Enter and Space count as one key, as both press a button. */
const admitKey = ({ name, typed, time }: Key): boolean => admit(confirms(name) ? 'Enter' : typed, time);

/** Outside a text box, pasted text goes to the host in its turn, unless a game is being played or a modal is open. */
function handlePaste(event: ClipboardEvent): void {
  const screen = currentScreen();
  const isPlaying = screen?.name === 'game' && !screen.outcome;
  if (isPlaying || isTextField(focusedElement()) || openModal()) return;
  event.preventDefault();
  const text = event.clipboardData?.getData('text/plain') ?? '';
  queue.push({ command: { type: 'paste', text: text.slice(0, LONGEST_SENT) } });
  runQueue();
}

function handleChord(event: KeyboardEvent, name: string): void {
  if (event.altKey || !(IS_MAC ? event.metaKey : event.ctrlKey)) return;
  const chord = event.shiftKey ? `shift+${name}` : name;
  if (chord === 'k' || (chord === CURSOR_LEADER && isCursor()))
    secondKeyDue = event.timeStamp + SECOND_KEY_WAIT_MS;
  if (!GAME_CHORDS.includes(chord)) return;
  if (name === 's' || !isTextField(focusedElement())) return void holdTurn();
  consume(event);
  // On macOS a text box's undo comes from the menu, whose shortcuts are off inside a webview.
  document.execCommand(name === 'y' || event.shiftKey ? 'redo' : 'undo');
}

/**
 * A chord that the player has unbound sends no command. Its command would need one trip to the host, after
 * at most one to activate it, so a ping that leaves later and makes two trips shows that none is coming.
 */
async function holdTurn(): Promise<void> {
  const chord: Chord = {};
  queue.push(chord);
  // This listener runs before the one that gives VS Code the chord.
  await new Promise((resolve) => setTimeout(resolve));
  for (let trip = 0; trip < 2 && !chord.command; trip++) await ping();
  queue = queue.filter((each) => each !== chord || chord.command);
  runQueue();
}

function runQueue(): void {
  while (queue.length > 0 && !isAwaitingHost()) {
    const [next] = queue;
    if ('name' in next) {
      queue.shift();
      if (admitKey(next)) perform(interpret(next.name, pageState(next.name)), next);
    } else if (next.command) {
      queue.shift();
      // With a square half typed, undo is for the typing.
      const undoesTyping = next.command.type === 'undo' && squareField?.typed;
      squareField?.show(null);
      if (!undoesTyping) send(next.command);
    } else return;
  }
}
