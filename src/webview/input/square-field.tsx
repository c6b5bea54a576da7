// The field that shows a square as it is typed or pasted. It takes room only while someone types.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { parseSquare, type Size } from '../../engine/grid';
import type { Cursor } from '../controls/board';
import { KeyCap } from '../controls/button';
import { focusedElement, focusHome, isTextField, openModal } from '../shell/focus';
import { renderNow } from '../shell/rendering';
import type { TypedSquare } from './interpreter';

export interface SquareFieldProps {
  readonly label: string;
  readonly size: Size;
  /** Follows the square as it is typed. The host still judges what is sent. */
  readonly cursor: Cursor;
  /** The keys of buttons that ask for a square, as 1 and 2 do in a city. */
  readonly promptKeys?: readonly string[];
  onSubmit(text: string): void;
}

interface SquareFieldHandle {
  readonly typed: TypedSquare;
  readonly promptKeys: readonly string[];
  show(typed: TypedSquare): void;
  submit(text: string): void;
}

/** One more than the parser takes, so that an enormous paste is refused without being sent whole. */
const LONGEST_SENT = 101;

/** The field of the screen on show, if that takes squares. */
export let squareField: SquareFieldHandle | undefined;

/** While this is on the page, letters and digits that are no button's key type a square. */
export function SquareField({
  label,
  size,
  cursor,
  promptKeys = [],
  typed,
  onType,
  onSubmit,
}: SquareFieldProps & { typed: TypedSquare; onType(text: TypedSquare): void }): VNode | null {
  const input = useRef<HTMLInputElement>(null);

  function show(text: TypedSquare): void {
    if (text === null && document.activeElement === input.current) focusHome();
    onType(text);
    renderNow();
  }

  function paste(event: ClipboardEvent): void {
    if (isTextField(focusedElement()) || openModal()) return;
    event.preventDefault();
    show((typed ?? '') + (event.clipboardData?.getData('text').trim() ?? ''));
  }

  useLayoutEffect(() => {
    const listeners = new AbortController();
    const options = { capture: true, signal: listeners.signal };
    window.addEventListener('paste', paste, options);
    window.addEventListener('pointerdown', ({ target }) => target === input.current || show(null), options);
    squareField = { typed, promptKeys, show, submit: (text) => onSubmit(text.slice(0, LONGEST_SENT)) };
    // The styles hide the buttons' keys while they would be typed, since a key on show must work.
    document.documentElement.classList.toggle('is-typing', Boolean(typed));
    return () => {
      listeners.abort();
      squareField = undefined;
      document.documentElement.classList.remove('is-typing');
    };
  });
  useLayoutEffect(() => () => onType(null), []);
  // A whole square holds the cursor against the mouse, since that is where Enter will play.
  useLayoutEffect(() => {
    if (typed === null) return;
    if (document.hasFocus()) input.current?.focus({ preventScroll: true });
    const square = parseSquare(size, typed);
    if (square.ok) cursor.moveTo(square.value);
    cursor.setShown(true);
  }, [typed, cursor.square]);

  if (typed === null) return null;
  return (
    <label class="square-field">
      {label}
      {/* The keyboard fills it. Being read-only, it starts no input method. */}
      <input ref={input} value={typed} placeholder="B2" readOnly />
      <span aria-hidden="true">
        <KeyCap name="Enter" />
      </span>
    </label>
  );
}
