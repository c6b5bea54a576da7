// Makes the mouse and touch behave: a double click does one thing, and a finger can drag.

const CONTROLS = 'vscode-button, vscode-checkbox, vscode-dropdown, vscode-text-field';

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
