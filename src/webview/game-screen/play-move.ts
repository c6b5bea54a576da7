// Sends a move, and lets a board draw it until the host has answered.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Intent } from '../../extension/protocol';
import { returnToBoard } from '../shell/focus';
import { isAwaitingHost, send, type Reply } from '../shell/host';
import { renderNow } from '../shell/rendering';

let showPending: ((move: string | null) => void) | undefined;

/** Sends an intent, and returns the keyboard to the board once it is accepted. */
export function sendFromGame(intent: Intent, reply: Reply = {}): void {
  send(intent, { ...reply, accepted: returnToBoard });
}

/** Plays a move. One that is sent while the page is about to change will be dropped, so it is not drawn. */
export function playMove(text: string, refused?: Reply['refused']): void {
  const show = isAwaitingHost() ? undefined : showPending;
  sendFromGame({ type: 'move', text }, { refused, answered: () => (show?.(null), renderNow()) });
  show?.(text);
}

/** The text of the move that the host has yet to answer. A board draws it if the snapshot calls it legal. */
export function usePendingMove(): string | null {
  const [move, setMove] = useState<string | null>(null);
  useLayoutEffect(() => {
    showPending = setMove;
    return () => void (showPending === setMove && (showPending = undefined));
  }, []);
  return move;
}
