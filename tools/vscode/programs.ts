// Finds the programs that run and show VS Code, and installs those that are missing.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { chromium } from 'playwright-core';
import { CACHE } from '../paths';

export interface Server {
  readonly name: 'code-server' | 'openvscode-server';
  readonly path: string;
}

const VERSIONS = { 'code-server': '4.114.0', 'openvscode-server': '1.96.0' };
const MAC_DESKTOP = '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code';

/** The first of these programs that is on the PATH. */
export function onPath(...names: string[]): string | undefined {
  const endings = process.platform === 'win32' ? ['.cmd', '.exe'] : [''];
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find(existsSync);
}

/** Output goes to standard error, which leaves standard output to the tool that asked. */
function run(program: string, ...args: string[]): void {
  execFileSync(program, args, {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

function fromCondaForge(name: Server['name']): Server | undefined {
  const prefix = join(CACHE, `${name}-${VERSIONS[name]}`);
  const completed = join(prefix, '.installed');
  if (!existsSync(completed)) {
    const conda = onPath('micromamba', 'mamba', 'conda');
    if (!conda || process.platform === 'win32') return undefined;
    console.error(`Installing ${name} ${VERSIONS[name]} from conda-forge into ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    mkdirSync(CACHE, { recursive: true });
    run(
      conda,
      'create',
      '-y',
      '-q',
      '-p',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      `${name}=${VERSIONS[name]}`,
    );
    writeFileSync(completed, '');
  }
  return { name, path: join(prefix, 'bin', name) };
}

/** The VS Code server to use, or undefined if the desktop must be downloaded instead. */
export function provideServer(): Server | undefined {
  if (process.env.SIMP_CITY_OLDEST) {
    const oldest = fromCondaForge('openvscode-server');
    if (!oldest)
      throw new Error('The oldest VS Code comes from conda-forge: install micromamba, mamba or conda.');
    return oldest;
  }
  const installed = onPath('code-server');
  return installed ? { name: 'code-server', path: installed } : fromCondaForge('code-server');
}

/** The `code` command of an installed desktop VS Code. A remote terminal's stand-in does not count. */
export function installedDesktop(): string | undefined {
  return [onPath('code'), MAC_DESKTOP].find(
    (path) => path && existsSync(path) && !path.includes('remote-cli'),
  );
}

/** The executable of a desktop VS Code, downloaded on first use. */
export function downloadDesktop(): Promise<string> {
  return downloadAndUnzipVSCode({ cachePath: CACHE });
}

/** Chromium: on the PATH, else Debian's when root, else Playwright's. */
export function provideChromium(): string {
  const find = (): string | undefined => onPath('chromium', 'chromium-browser', 'google-chrome');
  if (!find() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', 'chromium');
  }
  const found = find() ?? chromium.executablePath();
  if (!existsSync(found))
    run(process.execPath, join(dirname(require.resolve('playwright-core')), 'cli.js'), 'install', 'chromium');
  return found;
}
