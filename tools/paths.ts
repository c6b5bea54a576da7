// Where the tools find and keep things.
import { mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const ROOT = resolve(__dirname, '..');
export const VSIX = join(ROOT, 'simp-city.vsix');
export const EXTENSION_ID = 'simp-city.simp-city';

/** Downloaded editors, and the profile of `npm start`. Outside the project, so that packaging need not walk them. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'simp-city');

let scratch: string | undefined;

/** A new empty folder, which is removed when this process ends. */
export function scratchFolder(): string {
  if (!scratch) {
    const root = (scratch = mkdtempSync(join(tmpdir(), 'simp-city-')));
    process.on('exit', () => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
  }
  return mkdtempSync(join(scratch, 'run-'));
}
