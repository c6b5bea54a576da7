// Holds off presses that were not meant for what is now on show: any at a hand-over, and the second of a double press.

/** What a key types, or where a pointer went down. */
type Press = string | { readonly x: number; readonly y: number };

const DOUBLE_PRESS_MS = 500;
/** How far a finger may stray between two taps on one spot. */
const SAME_SPOT_PX = 16;

let deafUntil = -Infinity;
let repeatUntil = -Infinity;
let lastPress: Press = '';

/** Makes the page take no key or click for a while, which the styles show. Returns a way to end that sooner. */
export function deafen(milliseconds: number): () => void {
  deafUntil = performance.now() + milliseconds;
  document.body.ariaBusy = 'true';
  const timer = setTimeout(() => (document.body.ariaBusy = null), milliseconds);
  return () => {
    clearTimeout(timer);
    [deafUntil, document.body.ariaBusy] = [-Infinity, null];
  };
}

/** Ignores a repeat of the last press for a moment. Any other press ends that. */
export const ignoreRepeat = (): void => void (repeatUntil = performance.now() + DOUBLE_PRESS_MS);

const isSame = (a: Press, b: Press): boolean =>
  typeof a === 'string' || typeof b === 'string' ? a === b : Math.hypot(a.x - b.x, a.y - b.y) <= SAME_SPOT_PX;

/** Whether a press made at this time counts. If it does, it becomes the last press. */
export function admit(press: Press, time: number): boolean {
  if (time < deafUntil || (time < repeatUntil && isSame(press, lastPress))) return false;
  [lastPress, repeatUntil] = [press, -Infinity];
  return true;
}
