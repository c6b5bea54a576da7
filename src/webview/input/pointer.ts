// Makes the mouse and touch behave: a double click does one thing, a click outside a modal only closes it, and a finger can drag.
import { closeModal, openModal } from '../shell/focus';
import { admit } from './guard';

const CONTROLS = 'vscode-button, vscode-checkbox, .field label';

/** A dialog's backdrop reports the dialog as its target, so this goes by position. */
function isOutsideModal({ x, y }: MouseEvent): boolean {
  const box = openModal()?.getBoundingClientRect();
  return box !== undefined && (x < box.left || x > box.right || y < box.top || y > box.bottom);
}

/** Starts handling pointers. */
export function listenToPointers(): void {
  /** What the latest press does, from its `pointerdown` to its `click`. */
  let effect: 'pass' | 'close' | 'ignore' = 'pass';
  let firstControl: Element | null = null;
  const begin = (event: PointerEvent): void => {
    const { x, y, timeStamp, pointerId } = event;
    effect = !admit({ x, y }, timeStamp) ? 'ignore' : isOutsideModal(event) ? 'close' : 'pass';
    // A touch sends all its events to where it began, which would hide the square that it ends on.
    const [target] = event.composedPath() as Element[];
    if (target.hasPointerCapture(pointerId)) target.releasePointerCapture(pointerId);
  };
  const withhold = (event: Event): void => {
    if (effect === 'pass') return;
    event.preventDefault();
    event.stopPropagation();
  };
  // A click that a key made has no count. A second click counts only on the control that took the first.
  const click = (event: MouseEvent): void => {
    if (event.detail === 0) return;
    withhold(event);
    const control = effect === 'pass' ? (event.target as Element).closest(CONTROLS) : null;
    if (event.detail === 1) firstControl = control;
    else if (!control || control !== firstControl) return event.stopPropagation();
    if (effect !== 'close') return;
    window.focus();
    closeModal();
  };
  window.addEventListener('pointerdown', begin, true);
  for (const type of ['pointerdown', 'mousedown', 'pointerup']) window.addEventListener(type, withhold, true);
  window.addEventListener('click', click, true);
}
