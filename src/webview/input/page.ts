// The page as the keyboard sees it: what is on it, and how to carry out a key's effect.
import { playAtCursor, stepCursor } from '../controls/board';
import { closeModal, focusedElement, homeElement, isTextField, openModal } from '../shell/focus';
import { currentSettings } from '../shell/host';
import { renderNow } from '../shell/rendering';
import type { KeyEffect, PageState } from './interpreter';
import { confirms, isCharacter, MOVEMENT_KEYS, type Key } from './keys';
import { squareField } from './square-field';

const BUTTONS = 'vscode-button:not([disabled]), [role="tab"], li > button';

/** What decides the meaning of this key now. */
export function pageState(name: string): PageState {
  const hotkeys = hotkeyButtons().map(hotkeyOf);
  return { hotkeys, isKeptByControl: isKept(name), typed: squareField?.typed, isModal: openModal() !== null };
}

/** Carries out a key's effect, and draws it, so that the next key finds the page as this one leaves it. */
export function perform(effect: KeyEffect, key: Key): void {
  const { type } = effect;
  if (type === 'ignore') return;
  if (type === 'type') return squareField?.show(effect.text);
  squareField?.show(type === 'press' && squareField.promptKeys.includes(key.name) ? '' : null);
  if (type === 'submit') squareField?.submit(effect.text);
  if (type === 'press')
    hotkeyButtons()
      .find((button) => hotkeyOf(button) === key.name)
      ?.click();
  if (type === 'close') closeModal();
  if (type === 'play') playAtCursor(currentBoard());
  if (type === 'move') move(key.name);
  if (type === 'pass') pass(key);
  renderNow();
}

const hotkeyOf = (button: HTMLElement): string => button.dataset.key ?? '';

/** Whether the focused control uses a key. */
function isKept(name: string): boolean {
  const control = focusedElement();
  const moves = MOVEMENT_KEYS.includes(name);
  if (isTextField(control)) return name !== 'Enter' && name !== 'Escape';
  if (control instanceof HTMLSelectElement)
    return moves || confirms(name) || [...control.options].some(({ text }) => text[0].toLowerCase() === name);
  if (control.matches('[type=radio]')) return name === ' ' || moves;
  if (control.matches('vscode-checkbox')) return name === ' ';
  return control instanceof HTMLButtonElement && confirms(name);
}

/** Those of the focused field come first, as its Enter and Escape are its own. */
function hotkeyButtons(): HTMLElement[] {
  const field = isTextField(focusedElement()) ? document.activeElement?.closest('.field') : undefined;
  const buttons = [
    ...(field?.querySelectorAll<HTMLElement>('[data-key]') ?? []),
    ...(openModal() ?? document).querySelectorAll<HTMLElement>('[data-key]:not(.field *)'),
  ];
  return buttons.filter((button) => currentSettings().singleKeyShortcuts || !isCharacter(hotkeyOf(button)));
}

/** The board that has the focus, or else the one that the screen is played on. */
function currentBoard(): Element | undefined {
  return (
    [document.activeElement, homeElement()].map((each) => each?.closest('[role="grid"]')).find(Boolean) ??
    undefined
  );
}

/** The arrows belong to the board, unless a modal is open or the focus is on a button in a list. */
function move(key: string): void {
  const focused = document.activeElement as HTMLElement;
  const board = openModal() ? undefined : currentBoard();
  const list = !board || focused.matches(BUTTONS) ? focused.closest('[data-list]') : null;
  const buttons = [...(list?.querySelectorAll<HTMLElement>(BUTTONS) ?? [])];
  if (buttons.length > 0) {
    const index = buttons.indexOf(focused);
    const next = { Home: 0, End: -1, ArrowUp: index - 1, ArrowLeft: index - 1 }[key] ?? index + 1;
    buttons.at(next % buttons.length)?.focus();
  } else if (board) {
    stepCursor(board, key);
  } else {
    const page = openModal() ?? document.documentElement;
    page.scrollTop +=
      { Home: -page.scrollTop, End: page.scrollHeight, ArrowUp: -40, ArrowDown: 40 }[key] ?? 0;
  }
}

/** The browser no longer acts on a key that has waited or been renamed, so this does. */
function pass({ name, typed }: Key): void {
  const control = focusedElement();
  const keepsLayout = document.activeElement?.closest('[data-keeps-layout]');
  if (control instanceof HTMLSelectElement) {
    const option = [...control.options].find(({ text }) => text[0].toLowerCase() === name);
    if (option) option.selected = true;
    control.dispatchEvent(new Event('change'));
  } else if (!isTextField(control)) {
    if (confirms(name)) (control as HTMLElement).click();
  } else if (isCharacter(name)) {
    document.execCommand('insertText', false, keepsLayout || typed.toLowerCase() === name ? typed : name);
  } else if (name === 'Backspace' || name === 'Delete') {
    document.execCommand(name === 'Delete' ? 'forwardDelete' : 'delete');
  }
}
