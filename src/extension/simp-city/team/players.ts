// Old name, until ending.ts has switched.
import type { Log } from '../../storage/log/log';
import { teamIn } from './table';

export const nameOfPlayer = (log: Log, key: string): string | null =>
  teamIn(log).players.get(key)?.name ?? null;
