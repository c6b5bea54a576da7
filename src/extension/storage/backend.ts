// What storage needs from the editor.

/** The part of `vscode.Memento` that is used. */
export interface Memento {
  keys(): readonly string[];
  get(key: string): unknown;
  update(key: string, value: unknown): PromiseLike<void>;
}

/** Text files that every window sees. Paths are relative, with forward slashes. */
export interface Files {
  /** The names in a folder; none if there is no such folder. */
  list(folder: string): Promise<string[]>;
  /** It throws a `DamagedFile` if a compressed one does not unpack whole. */
  read(path: string): Promise<string>;
  /** The file appears whole or not at all. One whose name ends in `.gz` is stored compressed. */
  write(path: string, text: string): Promise<void>;
  delete(path: string): Promise<void>;
}

export class DamagedFile extends Error {
  constructor(
    /** All that comes before the damage. */
    readonly readable: string,
  ) {
    super('The file has been cut short or changed.');
  }
}

/** The key of `globalState` that is marked for Settings Sync. */
export const SYNCED_KEY = 'digest';

export interface Backend {
  /** Undefined in a window with no folder, whose own state would not outlast it. */
  readonly workspace: { readonly id: string; readonly state: Memento } | undefined;
  readonly globalState: Memento;
  readonly files: Files;
  /** Compresses a text into one that a memento can hold. */
  pack(text: string): Promise<string>;
  unpack(packed: string): Promise<string>;
  now(): Date;
  /** An unpredictable whole number below 2³². */
  randomSeed(): number;
  /** Returns a function that cancels the timer. */
  setTimer(milliseconds: number, run: () => void): () => void;
}

/** Tells the player of a problem with stored data. */
export type Report = (message: string) => void;

/** Sets a memento's key. A memento only holds copies, so a write that fails is made up by the next. */
export function remember(memento: Memento, key: string, value: unknown): void {
  memento.update(key, value).then(undefined, () => {});
}

/** Resolves after so long. */
export const delay = (backend: Backend, milliseconds: number): Promise<void> =>
  new Promise((resolve) => backend.setTimer(milliseconds, resolve));

/** The work's result, or undefined if it takes too long. The work itself goes on, as it cannot be cancelled. */
export function waitAtMost<T>(
  backend: Backend,
  work: Promise<T>,
  milliseconds = 2000,
): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = backend.setTimer(milliseconds, () => resolve(undefined));
    void work.then(resolve, reject).finally(cancel);
  });
}

/** Makes a task never overlap itself. All who call it during one run share the next. */
export function oneAtATime<T>(task: () => Promise<T>): () => Promise<T> {
  let current: Promise<unknown> = Promise.resolve();
  let next: Promise<T> | undefined;
  const start = (): Promise<T> => ((next = undefined), task());
  return () => (next ??= current = current.then(start, start));
}

/** An ID that no other window or machine will choose. */
export function randomId(backend: Backend): string {
  return [backend.randomSeed(), backend.randomSeed()].map((part) => part.toString(36)).join('');
}
