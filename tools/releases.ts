// The releases that the journeys upgrade from.
import { spawnSync } from 'node:child_process';
import { ROOT } from './paths';

/** The last release of each earlier storage format. */
export const RELEASES = [
  { format: 1, commit: '931921e' },
  { format: 2, commit: '85c0c36' },
  { format: 3, commit: '31bcc7c' },
];

/** False in a shallow clone, in an unpacked archive, and without Git. */
export const isInHistory = (commit: string): boolean =>
  spawnSync('git', ['-C', ROOT, 'cat-file', '-e', `${commit}^{commit}`]).status === 0;
