// The field that shows a square as it is typed. It takes room only while someone types.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { parseSquare, type Size } from '../../engine/grid';
import type { Cursor } from '../controls/board';
import { KeyCap } from '../controls/button';
import { digitsOfSquare, NO_ENTRY } from './interpreter';
import { closeEntry, openEntry } from './keyboard';
import { setSquareHandlers } from './page';

interface SquareFieldProps {
  readonly label: string;
  readonly size: Size;
  /** Follows the square as it is typed. The host still judges what is sent. */
  readonly cursor: Cursor;
  /** The keys of buttons that open the field. */
  readonly promptKeys?: readonly string[];
  onSubmit(text: string): void;
  /** Undoes what a digit's button did, now that the digit has turned out to be a row. */
  onTakeBack?(key: string): void;
}

/** One more than the parser takes, so that an enormous paste is refused without being sent whole. */
const LONGEST_SENT = 101;

/** While this is on the page, letters and digits that are no button's key type a square. */
export function SquareField({
  label,
  size,
  cursor,
  promptKeys = [],
  ...handlers
}: SquareFieldProps): VNode | null {
  const [entry, show] = useState(NO_ENTRY);
  const input = useRef<HTMLInputElement>(null);
  const takenDigits = digitsOfSquare(entry, size.height);

  function follow(text: string): void {
    const square = parseSquare(size, text);
    if (square.ok) cursor.moveTo(square.value);
  }

  useLayoutEffect(() =>
    setSquareHandlers({
      rows: size.height,
      promptKeys,
      show,
      submit(text) {
        follow(text);
        handlers.onSubmit(text.slice(0, LONGEST_SENT));
      },
      takeBack: (key) => handlers.onTakeBack?.(key),
    }),
  );
  useLayoutEffect(
    () => () => {
      setSquareHandlers(undefined);
      closeEntry();
    },
    [],
  );
  useLayoutEffect(() => {
    if (!entry.isOpen) return;
    if (document.hasFocus()) input.current?.focus({ preventScroll: true });
    follow(entry.text);
    cursor.setShown(true);
  }, [entry]);
  // The styles hide the caps of digits that would now be typed, since a cap on show must work.
  useLayoutEffect(() => {
    document.body.dataset.typing = [...takenDigits].join(' ');
    return () => void delete document.body.dataset.typing;
  }, [takenDigits]);

  if (!entry.isOpen) return null;
  return (
    <label class="square-field">
      {label}
      <input
        ref={input}
        value={entry.text}
        placeholder="B2"
        spellcheck={false}
        autocomplete="off"
        onInput={({ currentTarget }) => openEntry(currentTarget.value)}
      />
      <span aria-hidden="true">
        <KeyCap name="Enter" />
      </span>
    </label>
  );
}
