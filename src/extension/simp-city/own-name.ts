// The player's name. It is in the log, so it travels with an export, and the digest takes it to other machines.
import type { Services } from '../services';
import type { ReadonlyLog } from '../storage/log/log';
import { OWN_NAME } from './entries';

/** Empty until the player has given one. */
export const ownName = (log: ReadonlyLog): string => log.get(OWN_NAME, 'self')?.name ?? '';

/** Remembers a name for later scores and shared results. */
export function setOwnName({ storage }: Services, name: string): void {
  const nameRevision = (storage.log.get(OWN_NAME, 'self')?.nameRevision ?? 1) + 1;
  if (name !== ownName(storage.log)) storage.log.add(OWN_NAME, 'self', { name, nameRevision });
  storage.backUp();
}
