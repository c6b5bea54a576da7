// What the games need from the editor. Nothing else in play/ knows of VS Code.
import type { ReadAsset } from '../../engine/computer-player';
import type { PageSettings } from '../protocol';
import type { Memento } from '../storage/store';
import type { StartWorker } from '../thinking/jobs';

export interface Platform {
  /** Undefined in a window with no folder, whose own state would not outlast it. */
  readonly workspaceState: Memento | undefined;
  readonly globalState: Memento;
  readonly startWorker: StartWorker;
  readonly readAsset: ReadAsset;
  settings(): PageSettings;
  now(): Date;
  /** An unpredictable whole number below 2³². */
  randomSeed(): number;
  copy(text: string): PromiseLike<void>;
  closePanel(): void;
  logError(details: string): void;
}
