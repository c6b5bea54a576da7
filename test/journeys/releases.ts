// Builds released packages from the repository's history, where it has them.
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { publisher } from '../../package.json';
import { CACHE, ROOT, scratchFolder } from '../../tools/paths';

/** The package of a commit, named and numbered so that today's is an update to it. It is built once, and kept. */
export function packageOf(commit: string) {
  const kept = join(CACHE, `${publisher}-${commit}.vsix`);
  if (existsSync(kept)) return kept;
  const folder = scratchFolder();
  const run = (program, ...args) => execFileSync(program, args, { cwd: folder });
  run('git', '-C', ROOT, 'archive', '--output', join(folder, 'source.tar'), commit);
  run('tar', '-xf', 'source.tar');
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, publisher, version: '0.9.0' }));
  run(process.execPath, require.resolve('@vscode/vsce/vsce'), 'package', '--out', 'released.vsix');
  // Renamed into place, so that no other run finds half a package.
  mkdirSync(CACHE, { recursive: true });
  copyFileSync(join(folder, 'released.vsix'), `${kept}.${process.pid}`);
  renameSync(`${kept}.${process.pid}`, kept);
  return kept;
}
