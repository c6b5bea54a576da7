// Plain keys. A key presses the button that shows it, and keys typed ahead of the host wait their turn.
// Chords such as Ctrl+S are keybindings in package.json, so that players can change them.
import { activeLayer, focusedElement, focusHome, homeElement } from './focus';
import { isAwaitingHost, whenSettled } from './host';

const isArrow = (key: string): boolean => key.startsWith('Arrow');
const isCharacter = (key: string): boolean => [...key].length === 1;
const isChord = (event: KeyboardEvent): boolean =>
  (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
const isGameKey = (key: string): boolean =>
  isCharacter(key) || isArrow(key) || ['Enter', 'Escape', 'Backspace', 'Delete'].includes(key);

const waiting: string[] = [];
let isReplaying = false;

/** Starts handling the keyboard. */
export function listenToKeys(): void {
  window.addEventListener('keydown', holdIfEarly, true);
  document.addEventListener('keydown', pressButton);
  whenSettled(() => void replayWaiting());
}

/** Marks a key as handled. VS Code would otherwise pass it on to the workbench. */
export function consume(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Types into a text box as the keyboard would. */
export function typeInto(input: HTMLInputElement, key: string): void {
  const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
  if (key === 'Backspace') input.setRangeText('', start === end ? Math.max(0, start - 1) : start, end, 'end');
  else if (isCharacter(key)) input.setRangeText(key, start, end, 'end');
  input.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
}

function holdIfEarly(event: KeyboardEvent): void {
  if (!event.isTrusted || event.isComposing || isChord(event) || !isGameKey(event.key)) return;
  // A key that is held down may travel or delete, but it acts only once.
  if (event.repeat && !isArrow(event.key) && event.key !== 'Backspace') return consume(event);
  if (!isAwaitingHost() && waiting.length === 0) return;
  consume(event);
  waiting.push(event.key);
}

async function replayWaiting(): Promise<void> {
  if (isReplaying) return;
  isReplaying = true;
  while (waiting.length > 0) {
    await Promise.resolve(); // Lets the page draw what the last key did.
    if (isAwaitingHost()) break;
    replay(waiting.shift() as string);
  }
  isReplaying = false;
}

/** A made-up key event has no default action, so typing and pressing are done by hand. */
function replay(key: string): void {
  const target = focusedElement();
  const isUnhandled = target.dispatchEvent(
    new KeyboardEvent('keydown', { key, bubbles: true, composed: true, cancelable: true }),
  );
  if (!isUnhandled) return;
  if (target instanceof HTMLInputElement) typeInto(target, key);
  else if (target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ')) target.click();
}

function pressButton(event: KeyboardEvent): void {
  const target = event.target as Element;
  // A radio button swallows Enter, but has no use for it.
  const isTaken = event.defaultPrevented && !(event.key === 'Enter' && target.closest('vscode-radio'));
  if (isTaken || isChord(event) || event.isComposing || focusedElement() instanceof HTMLInputElement) return;
  if (target.closest('vscode-dropdown') && event.key !== 'Escape') return;
  if (event.key === 'Enter' && focusedElement() instanceof HTMLButtonElement) return;

  const button = activeLayer().querySelector<HTMLElement>(
    `[data-key="${CSS.escape(event.key.toLowerCase())}"]`,
  );
  if (button) {
    consume(event);
    button.click();
  } else if (isArrow(event.key) && !target.closest('vscode-radio-group')) {
    travel(event, target);
  }
}

/** Arrows step through a list of buttons, and from anywhere else lead back to the board. */
function travel(event: KeyboardEvent, from: Element): void {
  const buttons = [
    ...(from.closest('[data-list]')?.querySelectorAll<HTMLElement>('vscode-button:not([disabled])') ?? []),
  ];
  if (buttons.length > 0) {
    const step = event.key === 'ArrowUp' || event.key === 'ArrowLeft' ? -1 : 1;
    consume(event);
    buttons.at((buttons.indexOf(from as HTMLElement) + step) % buttons.length)?.focus();
  } else if (homeElement()?.role === 'gridcell') {
    consume(event);
    focusHome();
  }
}
