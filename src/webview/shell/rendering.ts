// Lets a key draw its effect before the next key is read, where Preact alone would wait.
import { options } from 'preact';

let pending: (() => void) | undefined;

options.debounceRendering = (render) => {
  pending = render;
  queueMicrotask(renderNow);
};

/** Draws any change of state that is waiting. */
export function renderNow(): void {
  const render = pending;
  pending = undefined;
  render?.();
}
