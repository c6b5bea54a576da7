// The worker's side: runs each job with the right computer player, and posts what it finds.
import type { ComputerPlayer, ReadAsset } from '../../engine/computer-player';
import { seededRandom } from '../../engine/random';
import { detailsOf } from '../errors';
import type { FromWorker, Job, ToWorker } from './messages';
import { setLanguage, type Language } from '../../engine/words';

/** Returns the worker's message handler. */
export function serve(post: (message: FromWorker) => void): (message: ToWorker) => void {
  const players = new Map<string, ComputerPlayer>();
  const awaitedAssets = new Map<string, (bytes: Uint8Array) => void>();
  const read: ReadAsset = (path) =>
    new Promise((resolve) => {
      awaitedAssets.set(path, resolve);
      post({ type: 'read', path });
    });

  async function run(job: Job, language: Language): Promise<void> {
    // A worker has no `vscode.l10n`, so the games are loaded only once a job has brought the language.
    setLanguage(language);
    const { COMPUTER_PLAYERS } = await import('../../engine/computer-players');
    const player = players.get(job.game) ?? (await COMPUTER_PLAYERS[job.game](read));
    players.set(job.game, player);
    for (const value of resultsOf(player, job)) post({ type: 'update', value });
    post({ type: 'done' });
  }

  return (message) => {
    if (message.type === 'asset') awaitedAssets.get(message.path)?.(message.bytes);
    else
      run(message.job, message.language).catch((error: unknown) =>
        post({ type: 'failed', details: detailsOf(error) }),
      );
  };
}

function resultsOf(player: ComputerPlayer, job: Job): Iterable<unknown> {
  switch (job.kind) {
    case 'move':
      return [player.choose?.(job.view, job.level, seededRandom(job.seed))];
    case 'advice':
      return player.advise(job.view);
    case 'review':
      return player.review(job.finished);
    case 'faceUpHint':
      return [player.faceUpHint?.(job.finished)];
    case 'par':
    case 'best':
      return [player[job.kind]?.(job.dealt)];
  }
}
