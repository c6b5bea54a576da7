// The worker's side: runs each job with the right computer player, and posts what it finds.
import type { Mind, ReadAsset } from '../../engine/mind';
import { MINDS } from '../../engine/minds';
import { seededRandom } from '../../engine/random';
import { detailsOf } from '../errors';
import type { FromWorker, Job, ToWorker } from './jobs';

/** Returns the worker's message handler. */
export function serve(post: (message: FromWorker) => void): (message: ToWorker) => void {
  const minds = new Map<string, Mind>();
  const awaitedAssets = new Map<string, (bytes: Uint8Array) => void>();
  const read: ReadAsset = (path) =>
    new Promise((resolve) => {
      awaitedAssets.set(path, resolve);
      post({ type: 'read', path });
    });

  async function run(job: Job): Promise<void> {
    const mind = minds.get(job.game) ?? (await MINDS[job.game](read));
    minds.set(job.game, mind);
    for (const value of resultsOf(mind, job)) post({ type: 'update', value });
    post({ type: 'done' });
  }

  return (message) => {
    if (message.type === 'asset') awaitedAssets.get(message.path)?.(message.bytes);
    else run(message.job).catch((error: unknown) => post({ type: 'failed', details: detailsOf(error) }));
  };
}

function resultsOf(mind: Mind, job: Job): Iterable<unknown> {
  switch (job.kind) {
    case 'move':
      return [mind.choose?.(job.view, job.level, seededRandom(job.seed))];
    case 'advice':
      return mind.advise(job.view);
    case 'review':
      return mind.review(job.finished);
  }
}
