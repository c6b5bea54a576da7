// Packages the small extensions that tests and benchmarks install beside the game.
import { execFileSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { scratchFolder } from '../paths';

/** Returns the path of a new package of the extension in this folder. */
export function packageExtension(folder: string): string {
  const path = join(scratchFolder(), `${basename(folder)}.vsix`);
  const flags = ['--out', path, '--no-dependencies', '--allow-missing-repository', '--skip-license'];
  execFileSync(process.execPath, [require.resolve('@vscode/vsce/vsce'), 'package', ...flags], {
    cwd: folder,
    stdio: 'pipe',
  });
  return path;
}
