// State that outlasts its screen, and the page itself, which VS Code destroys whenever it is hidden or moved.
import { useState } from 'preact/hooks';
import type { PageMessage } from '../../extension/protocol';
import { vscode } from './vscode-api';

interface Remembered {
  changedAt: number;
  readonly values: Record<string, { subject: string; value: unknown } | undefined>;
}

/** VS Code keeps the state of a page that was hidden, and the host hands over that of one that has moved. */
function newestState(): Remembered {
  const handedOver = decodeURIComponent(document.getElementById('root')?.dataset.state ?? '');
  const states = [vscode.getState(), handedOver && JSON.parse(handedOver)] as (Remembered | undefined)[];
  return states.reduce<Remembered>(
    (newest, state) => (state && state.changedAt > newest.changedAt ? state : newest),
    {
      changedAt: 0,
      values: {},
    },
  );
}

const remembered = newestState();

function keep(name: string, kept: Remembered['values'][string]): void {
  remembered.values[name] = kept;
  remembered.changedAt = Date.now();
  vscode.setState(remembered);
  vscode.postMessage({ type: 'state', state: JSON.stringify(remembered) } satisfies PageMessage);
}

/** Drops what is remembered under a name. */
export function forget(name: string): void {
  if (remembered.values[name]) keep(name, undefined);
}

/**
 * Like `useState`, but kept until the game is closed. The value belongs to one `subject`, such as a game's ID,
 * and is `initial` again for any other.
 */
export function useRemembered<T>(name: string, subject: string, initial: T): [T, (value: T) => void] {
  const [, redraw] = useState({});
  const kept = remembered.values[name];
  function set(value: T): void {
    keep(name, { subject, value });
    redraw({});
  }
  return [kept?.subject === subject ? (kept.value as T) : initial, set];
}
