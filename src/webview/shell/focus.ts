// Where the keyboard is. Each screen marks its natural place with data-home.

let currentScene: string | undefined;

/** The part of the page that takes input: an open dialog, or else all of it. */
export function activeLayer(): ParentNode {
  return document.querySelector('dialog[open]') ?? document;
}

/** The focused element, even inside a toolkit control. */
export function focusedElement(): Element {
  const outer = document.activeElement ?? document.body;
  return outer.shadowRoot?.activeElement ?? outer;
}

/** Whether this is a box for free text, such as a name. The field for a square is not: the keyboard fills it. */
export const isTextField = (element: Element): boolean =>
  element.matches('textarea, input:not(.square-field *)');

/** Where focus belongs when nothing else has asked for it. */
export function homeElement(): HTMLElement | null {
  const layer = activeLayer();
  return layer.querySelector('[data-home="first"]') ?? layer.querySelector('[data-home]');
}

/** Focuses the board, or whatever the screen has in its place. */
export function focusHome(): void {
  // Focusing inside an unfocused page would take the keyboard from another editor.
  if (document.hasFocus()) homeElement()?.focus({ preventScroll: true });
}

/** Focuses the board after a move, and brings its cursor into view in a pane too small for all of it. */
export function returnToBoard(): void {
  if (document.hasFocus()) homeElement()?.focus();
}

/** After drawing: sends focus home if the scene is new, or if what had focus is gone. */
export function keepFocus(): void {
  const scene = document.querySelector<HTMLElement>('[data-scene]')?.dataset.scene;
  const isNewScene = scene !== currentScene;
  currentScene = scene;
  if (isNewScene) window.scrollTo(0, 0);
  if (isNewScene || document.activeElement === document.body) focusHome();
}

/** Gives the page a focused element whenever VS Code hands it the keyboard, and keeps a focused square in view. */
export function watchFocus(): void {
  window.addEventListener('focus', keepFocus);
  // Zooming can leave less room than the least that a game screen needs.
  window.addEventListener('resize', () => {
    if (document.activeElement?.role === 'gridcell')
      document.activeElement.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
}
