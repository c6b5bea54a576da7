// Provides the programs that run and show VS Code, and installs those that are missing.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { chromium } from 'playwright-core';
import { CACHE } from '../paths';
import { SetUpError } from '../run-tool';
import { fromCondaForge, install, newestServer, type Server } from './install';
import { chooseChromium, chooseEditor, onPath, THIS_MACHINE } from './machine';

/**
 * @vscode/test-electron 2 starts macOS's VS Code by a name that is gone from 1.131 on. Version 3 knows the new
 * name, but needs Node 22.
 */
export const DESKTOP_VERSION = '1.114.0';

const NO_CHROMIUM = 'Install Chromium or Chrome, and set SIMP_CITY_CHROMIUM to its path.';

/** The VS Code server to use, or undefined for the desktop download. */
export function provideServer(): Server | undefined {
  const choice = chooseEditor(THIS_MACHINE);
  if (choice.kind === 'download') return undefined;
  if (choice.kind === 'installed-server') return { name: 'code-server', path: choice.path };
  if (choice.version === 'newest') return newestServer(choice.conda);
  return fromCondaForge(choice.conda, choice.version === 'oldest' ? 'openvscode-server' : 'code-server');
}

/** The executable of a desktop VS Code, downloaded on first use. */
export function downloadDesktop(): Promise<string> {
  return downloadAndUnzipVSCode({ version: DESKTOP_VERSION, cachePath: CACHE }).catch(() => {
    throw new SetUpError('VS Code could not be downloaded. Check the network, or install code-server.');
  });
}

/** An older release has no headless shell, and gets the whole browser. */
function fromDebian(name: string): string | undefined {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const script = `apt-get update -qq && (apt-get install -y -qq ${name} || apt-get install -y -qq chromium)`;
  console.error(`Installing Debian's ${name}`);
  install('sh', ['-c', script], NO_CHROMIUM, { env });
  return onPath(name) ?? onPath('chromium');
}

/** Undefined leaves Playwright to start its own headless shell, which is installed here. */
function fromPlaywright(withLibraries: boolean): undefined {
  if (existsSync(chromium.executablePath())) return;
  const playwright = join(dirname(require.resolve('playwright-core')), 'cli.js');
  const flags = withLibraries ? ['--with-deps'] : [];
  install(process.execPath, [playwright, 'install', ...flags, 'chromium'], NO_CHROMIUM);
}

function provide(build: 'headless-shell' | 'full'): string | undefined {
  const choice = chooseChromium(THIS_MACHINE, build);
  if (choice.kind === 'playwright') return fromPlaywright(choice.withLibraries);
  const path = choice.kind === 'debian' ? fromDebian(choice.name) : choice.path;
  // The choice is handed down, so that no later call or child process installs anything.
  if (path) process.env.SIMP_CITY_CHROMIUM = path;
  return path;
}

/** The path of a Chromium, or undefined for Playwright's. */
export const provideChromium = (): string | undefined => provide('headless-shell');

/** The same without the headless shell, for timings: the whole browser is nearer to what a player has. */
export const provideFullChromium = (): string | undefined => provide('full');
