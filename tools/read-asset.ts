// Reads shipped files for computer players that run outside VS Code.
import { readFile } from 'node:fs/promises';
import type { ReadAsset } from '../src/engine/computer-player';

/** npm scripts run in the project's root, which is where asset paths start. */
export const readAsset: ReadAsset = (path) => readFile(path);
