// Notices the player's next action after a message.
import { useLayoutEffect, useState } from 'preact/hooks';

const SQUARE = '[role="gridcell"]';

/** Whether the player has pressed a key, clicked, or pointed at another square since this notice came. */
export function useActedSince(noticeId: number | undefined): boolean {
  const [passedId, setPassedId] = useState<number>();
  useLayoutEffect(() => {
    if (noticeId === undefined) return undefined;
    const listeners = new AbortController();
    const options = { capture: true, signal: listeners.signal };
    const hovered = document.querySelector(`${SQUARE}:hover`);
    const pass = (): void => setPassedId(noticeId);
    const point = ({ target }: Event): void => {
      const square = (target as Element).closest(SQUARE);
      if (square && square !== hovered) pass();
    };
    window.addEventListener('keydown', ({ repeat }) => repeat || pass(), options);
    // Not on the window, where the second click of a double click is stopped.
    document.addEventListener('click', pass, options);
    document.addEventListener('pointermove', point, options);
    return () => listeners.abort();
  }, [noticeId]);
  return noticeId !== undefined && noticeId === passedId;
}
