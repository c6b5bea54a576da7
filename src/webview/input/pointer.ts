// Makes the mouse and touch behave: a double click does one thing, a finger can drag, and a hand-over is deaf.

const CONTROLS = 'vscode-button, vscode-checkbox, .field label';

/** Keys pressed before this time do nothing. */
export let deafUntil = -Infinity;
let deafTimer: number | undefined;

/** Makes the page take no key or click for a while. The styles turn the pointer off, and show the wait. */
export function deafen(milliseconds: number): void {
  deafUntil = performance.now() + milliseconds;
  document.body.setAttribute('aria-busy', 'true');
  clearTimeout(deafTimer);
  deafTimer = window.setTimeout(() => document.body.removeAttribute('aria-busy'), milliseconds);
}

/** Starts handling pointers. */
export function listenToPointers(): void {
  let firstControl: Element | null = null;
  // The second click counts only on the control that took the first, where it means "again".
  const ignoreSecondClick = (event: MouseEvent): void => {
    const control = (event.target as Element).closest(CONTROLS);
    if (event.detail <= 1) firstControl = control;
    else if (!control || control !== firstControl) event.stopPropagation();
  };
  // A touch sends all its events to where it began, which would hide the square that it ends on.
  const followFinger = (event: PointerEvent): void => {
    const [target] = event.composedPath() as Element[];
    if (target.hasPointerCapture(event.pointerId)) target.releasePointerCapture(event.pointerId);
  };
  window.addEventListener('click', ignoreSecondClick, true);
  window.addEventListener('pointerdown', followFinger, true);
}
