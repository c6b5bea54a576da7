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

/** Debian's packages need root. A release that lacks this one leaves the choice to the caller. */
function fromDebian(name: string): string | undefined {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return undefined;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  try {
    install('apt-get', ['update', '-qq'], { env });
    install('apt-get', ['install', '-y', '-qq', name], { env });
  } catch {
    console.error(`${name} could not be installed.`);
  }
  return onPath(name);
}

/** Undefined leaves Playwright to start its own headless shell, which is installed here. */
function fromPlaywright(): undefined {
  const playwright = join(dirname(require.resolve('playwright-core')), 'cli.js');
  if (!existsSync(chromium.executablePath())) install(process.execPath, [playwright, 'install', 'chromium']);
}

/**
 * The path of a Chromium, or undefined for Playwright's. The headless shell comes first, as it draws no window of
 * its own, which halves the cost of a page. The choice is handed down, so that no child process installs anything.
 */
export function provideChromium(): string | undefined {
  const shell = 'chromium-headless-shell';
  const chosen = process.env.SIMP_CITY_CHROMIUM ?? onPath(shell) ?? fromDebian(shell);
  if (chosen !== undefined) process.env.SIMP_CITY_CHROMIUM = chosen;
  return provideFullChromium();
}

/** The same without the headless shell, for timings: the whole browser is nearer to what a player has. */
export function provideFullChromium(): string | undefined {
  process.env.SIMP_CITY_CHROMIUM ??=
    onPath('chromium', 'chromium-browser', 'google-chrome') ??
    fromDebian('chromium') ??
    fromPlaywright() ??
    '';
  return process.env.SIMP_CITY_CHROMIUM || undefined;
}
