// Finds the programs that run and show VS Code, and installs those that are missing.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { chromium } from 'playwright-core';
import { CACHE } from '../paths';
import { fromCondaForge, install, newestServer, onPath, type Server } from './install';

/**
 * @vscode/test-electron 2 starts macOS's VS Code by a name that is gone from 1.131 on. Version 3 knows the new
 * name, but needs Node 22.
 */
export const DESKTOP_VERSION = '1.114.0';

const MAC_DESKTOP = '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code';

/** The VS Code server to use, or undefined for the desktop download. `SIMP_CITY_VSCODE` overrides the search. */
export function provideServer(choice = process.env.SIMP_CITY_VSCODE): Server | undefined {
  if (!choice) {
    const installed = onPath('code-server');
    return installed ? { name: 'code-server', path: installed } : fromCondaForge('code-server');
  }
  if (choice === 'desktop') return undefined;
  if (choice !== 'oldest' && choice !== 'newest')
    throw new Error(`SIMP_CITY_VSCODE is "${choice}". It can be oldest, newest or desktop.`);
  const server = choice === 'oldest' ? fromCondaForge('openvscode-server') : newestServer();
  if (!server) throw new Error(`The ${choice} VS Code needs Linux or macOS, and micromamba, mamba or conda.`);
  return server;
}

/** The `code` command of an installed desktop VS Code. A remote terminal's stand-in does not count. */
export function installedDesktop(): string | undefined {
  return [onPath('code'), MAC_DESKTOP].find(
    (path) => path && existsSync(path) && !path.includes('remote-cli'),
  );
}

/** The executable of a desktop VS Code, downloaded on first use. */
export function downloadDesktop(): Promise<string> {
  return downloadAndUnzipVSCode({ version: DESKTOP_VERSION, cachePath: CACHE });
}

/** Chromium: on the PATH, else Debian's when root, else Playwright's. */
export function provideChromium(): string {
  const find = (): string | undefined => onPath('chromium', 'chromium-browser', 'google-chrome');
  if (!find() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    install('apt-get', ['update', '-qq'], { env });
    install('apt-get', ['install', '-y', '-qq', 'chromium'], { env });
  }
  const found = find() ?? chromium.executablePath();
  const playwright = join(dirname(require.resolve('playwright-core')), 'cli.js');
  if (!existsSync(found)) install(process.execPath, [playwright, 'install', 'chromium']);
  return found;
}
