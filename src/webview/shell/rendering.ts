// When Preact draws: a key's change before the next key is read, and effects after the paint.
import { options } from 'preact';

let pending: (() => void) | undefined;

options.debounceRendering = (render) => {
  pending = render;
  queueMicrotask(renderNow);
};

// Effects run at the start of the next frame. Preact's timer would run them while this one is still being rasterised.
options.requestAnimationFrame = (run) => requestAnimationFrame(() => requestAnimationFrame(run));

/** Draws any change of state that is waiting. */
export function renderNow(): void {
  const render = pending;
  pending = undefined;
  render?.();
}
