// Deletes files that nothing needs: those left by a write that was cut off, and the copies of long-finished games.
import type { Backend } from './backend';
import { listValues, readValue, writeValue } from './values/value-store';

const HOUR_MS = 3_600_000;
/** Until then a finished game stays, so that a restored tab shows its ending. */
const KEPT_MS = 72 * HOUR_MS;

/** `isSpent` is given a running game's stored value and when it was set. Whatever fails is left for next time. */
export async function sweep(
  backend: Backend,
  isSpent: (value: unknown, at: number) => boolean,
): Promise<void> {
  const { files } = backend;
  const now = backend.now().getTime();
  const folders = (await files.list('folders')).map((name) => `folders/${name}`);
  const sweepFolder = async (folder: string): Promise<void> => {
    for (const path of (await files.list(folder)).map((name) => `${folder}/${name}`))
      if (path.endsWith('.tmp') && (await files.modifiedAt(path)) < now - HOUR_MS) await files.delete(path);

    const copies = (await listValues(backend, folder)).filter(({ key }) => key.startsWith('running.'));
    for (const key of new Set(copies.map((copy) => copy.key))) {
      const own = copies.filter((copy) => copy.key === key);
      const newest = own[0].revision < now - KEPT_MS ? await readValue(backend, own[0]) : undefined;
      if (!newest || typeof newest === 'string') continue;
      if (newest.value !== undefined && !isSpent(newest.value, newest.at)) continue;
      // A folder keeps a note that it has no game, or a stale memento would bring an old one back.
      if (folder !== 'dailies') {
        if (newest.value === undefined) continue;
        await writeValue(backend, folder, key, { value: undefined, at: now, revision: newest.revision + 1 });
      }
      for (const { path } of own.reverse()) await files.delete(path);
    }
  };
  for (const folder of ['log', 'player', 'dailies', ...folders]) await sweepFolder(folder).catch(() => {});
}
