// State that outlasts its screen, and the page itself, which VS Code destroys whenever its tab is hidden.
import { useState } from 'preact/hooks';
import { vscode } from './vscode-api';

const remembered = (vscode.getState() ?? {}) as Record<
  string,
  { subject: string; value: unknown } | undefined
>;

/**
 * Like `useState`, but kept until the tab is closed. The value belongs to one `subject`, such as a game's ID,
 * and is `initial` again for any other.
 */
export function useRemembered<T>(name: string, subject: string, initial: T): [T, (value: T) => void] {
  const [, redraw] = useState({});
  const kept = remembered[name];
  function set(value: T): void {
    remembered[name] = { subject, value };
    vscode.setState(remembered);
    redraw({});
  }
  return [kept?.subject === subject ? (kept.value as T) : initial, set];
}
