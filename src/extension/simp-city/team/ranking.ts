// Old name, until ending.ts has switched.
import type { Log } from '../../storage/log/log';
import { teamIn } from './table';

export const rivalsOn = (log: Log, code: string): { player: string; score: number; place: number | null }[] =>
  teamIn(log)
    .deal(code)
    .results.flatMap((each) => (each.who.isOwn ? [] : { ...each, player: each.who.key }));
