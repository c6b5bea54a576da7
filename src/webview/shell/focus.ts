// Where the keyboard is. Each screen marks its natural place with data-home.
import { nameOf } from '../input/keys';
import { reportFocus } from './host';

let currentScene: string | undefined;

/** The question or sheet that is open. It takes all input. */
export const openModal = (): Element | null =>
  document.querySelector('dialog[open]') ?? document.querySelector('[data-modal]');

/** Closes it, and keeps things as they are. */
export const closeModal = (): void =>
  openModal()?.querySelector<HTMLElement>('[data-key=Escape]:not(.field *)')?.click();

/** The focused element, even inside a toolkit control. */
export function focusedElement(): Element {
  const outer = document.activeElement ?? document.body;
  return outer.shadowRoot?.activeElement ?? outer;
}

/** Whether this is a box for free text, such as a name. The field for a square is not: the keyboard fills it. */
export const isTextField = (element: Element): boolean =>
  element.matches('textarea, input:not([type=radio], .square-field *)');

/** Where focus belongs when nothing else has asked for it. That is never in a sheet, which closes as the focus leaves. */
export function homeElement(): HTMLElement | null {
  const layer = document.querySelector('dialog[open]') ?? document;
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

/** Tells the host where the keyboard is, gives the page a focused element when it comes, and keeps a square in view. */
export function watchFocus(): void {
  let isPaletteOpening = false;
  const report = (): void =>
    reportFocus(document.hasFocus() ? 'page' : isPaletteOpening ? 'palette' : 'elsewhere');
  const noteKey = (event: KeyboardEvent): void => {
    isPaletteOpening = event.key === 'F1' || ((event.ctrlKey || event.metaKey) && nameOf(event) === 'p');
  };
  window.addEventListener('keydown', noteKey, true);
  window.addEventListener('blur', report);
  window.addEventListener('focus', () => {
    isPaletteOpening = false;
    report();
    keepFocus();
  });
  report();
  // Zooming can leave less room than the least that a game screen needs.
  window.addEventListener('resize', () => {
    if (document.activeElement?.role === 'gridcell')
      document.activeElement.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
}
