// The messages between the host and the worker that runs the computer players.
import type { DealtGame, FinishedGame } from '../../engine/computer-player';
import type { GameId } from '../../engine/game-id';
import type { Language } from '../../engine/words';

/** Only a move and advice are kept to a seat's view. The rest know the deal, and the host holds back what would give it away. */
export type Job = { readonly game: GameId } & (
  | { readonly kind: 'move'; readonly view: unknown; readonly level: string; readonly seed: number }
  | { readonly kind: 'advice'; readonly view: unknown }
  | { readonly kind: 'review' | 'faceUpHint'; readonly finished: FinishedGame }
  | { readonly kind: 'par' | 'best'; readonly dealt: DealtGame }
);

export type ToWorker =
  | { readonly type: 'job'; readonly job: Job; readonly language: Language }
  | { readonly type: 'asset'; readonly path: string; readonly bytes: Uint8Array };

export type FromWorker =
  /** A worker in the web host cannot read files, so the host reads them for both kinds. */
  | { readonly type: 'read'; readonly path: string }
  | { readonly type: 'update'; readonly value: unknown }
  | { readonly type: 'done' }
  | { readonly type: 'failed'; readonly details: string };

export interface WorkerHandle {
  post(message: ToWorker): void;
  terminate(): void;
}

/** Starts a worker: a thread in the Node host, a web worker in the web host. */
export type StartWorker = (receive: (message: FromWorker) => void) => Promise<WorkerHandle>;
