// The one value that is marked for Settings Sync. Unlike the files, it outlasts an uninstall.
import type { Memento } from '../backend';
import { formatJson } from '../json';

export class SyncedValue {
  /** As of the last `read` or `set`. */
  value: unknown;
  /** How many new values have been read. */
  changesRead = 0;

  constructor(
    private readonly globalState: Memento,
    private readonly key: string,
  ) {}

  /** New values arrive with no event. It is read only with the log, so that it is never merged with a stale one. */
  read(): void {
    const value = this.globalState.get(this.key);
    if (formatJson(value) !== formatJson(this.value)) this.changesRead++;
    this.value = value;
  }

  /** Each write starts a sync, and too many suspend it. A write that is lost is made up by the next merge. */
  set(value: unknown): void {
    this.value = value;
    this.globalState.update(this.key, value).then(undefined, () => {});
  }
}
