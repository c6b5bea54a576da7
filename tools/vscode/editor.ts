// A real VS Code with a fresh profile, under Playwright's control: a server in Chromium, or else the desktop.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import { _electron, type BrowserContext, type ElectronApplication, type Page } from 'playwright-core';
import { scratchFolder } from '../paths';
import { launchBrowser } from './browser';
import { command, downloadFlags, profileFlags } from './commands';
import type { Server } from './install';
import { keepLocal } from './keep-local';
import { downloadDesktop, provideServer } from './programs';
import { installOnServer, startServer } from './server';

export type Settings = Readonly<Record<string, unknown>>;

export interface EditorOptions {
  readonly extensionsDir: string;
  readonly settings?: Settings;
  /** As in the user's keybindings.json. */
  readonly keybindings?: readonly object[];
  readonly isRestricted?: boolean;
  /** As for a server. */
  readonly isBare?: boolean;
}

interface Windows {
  /** The process that the extension hosts descend from. */
  processId(): number;
  /** Opens a window on a folder, or on none. All windows share the profile. */
  openWindow(folder: string | undefined): Promise<Page>;
  close(): Promise<void>;
}

export interface Editor extends Windows {
  /** The profile, which holds the extensions' storage. */
  readonly dataDir: string;
}

/** On a busy machine the workbench can take longer to load than Playwright's usual limit. */
const LOAD_LIMIT_MS = 120_000;

const WINDOW_SIZE = { width: 1280, height: 800 };

export const QUIET_SETTINGS: Settings = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'chat.disableAIFeatures': true,
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
  'git.enabled': false,
  // Otherwise the extension host scans every process for open ports, again and again.
  'remote.autoForwardPorts': false,
  'files.autoSave': 'off',
  'workbench.editor.useModal': 'off',
};

/** Installs packages into a new folder of extensions, which any number of editors can share. */
export async function installExtensions(...packages: string[]): Promise<string> {
  const extensionsDir = scratchFolder();
  await installInto(extensionsDir, ...packages);
  return extensionsDir;
}

/** Installs packages into a folder of extensions, as updates to any that it has. */
export async function installInto(extensionsDir: string, ...packages: string[]): Promise<void> {
  const server = provideServer();
  for (const vsix of packages) {
    if (server) {
      installOnServer(server, extensionsDir, vsix);
    } else {
      const cli = resolveCliPathFromVSCodeExecutablePath(await downloadDesktop());
      const flags = profileFlags({ dataDir: scratchFolder(), extensionsDir });
      const { file, args, shell } = command(process.platform, cli, [...flags, '--install-extension', vsix]);
      execFileSync(file, args, { shell });
    }
  }
}

/** Makes a profile with quiet settings, for a server or else the desktop, and returns its folder. */
export function newProfile(server: Server | undefined, options: EditorOptions): string {
  const dataDir = scratchFolder();
  const file = join(dataDir, server?.name === 'openvscode-server' ? 'data/Machine' : 'User', 'settings.json');

  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify({ ...QUIET_SETTINGS, ...options.settings }));
  writeFileSync(join(dirname(file), 'keybindings.json'), JSON.stringify(options.keybindings ?? []));
  return dataDir;
}

/** Starts an editor with no window yet. */
export async function launchEditor(options: EditorOptions): Promise<Editor> {
  const server = provideServer();
  const dataDir = newProfile(server, options);
  const windows = server
    ? await inBrowser(server, dataDir, options)
    : onDesktop(await downloadDesktop(), dataDir, options);
  return { ...windows, dataDir };
}

/** A browser profile for a server. The extension's state lives in it. */
export async function browserFor(server: Server): Promise<BrowserContext> {
  const browser = await launchBrowser();
  const context = await browser.newContext({
    viewport: WINDOW_SIZE,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  if (server.name === 'openvscode-server') await keepLocal(context);
  return context;
}

async function inBrowser(server: Server, dataDir: string, options: EditorOptions): Promise<Windows> {
  const [running, context] = await Promise.all([
    startServer(server, { ...options, dataDir }),
    browserFor(server),
  ]);
  return {
    processId: () => running.processId,
    async openWindow(folder) {
      const page = await context.newPage();
      const query = folder ? `folder=${encodeURIComponent(folder)}` : 'ew=true';
      await page.goto(`${running.url}/?${query}`, { timeout: LOAD_LIMIT_MS });
      return page;
    },
    async close() {
      await context.browser()?.close();
      await running.stop();
    },
  };
}

function onDesktop(executablePath: string, dataDir: string, options: EditorOptions): Windows {
  const profile = [
    ...downloadFlags(process.platform, { dataDir, extensionsDir: options.extensionsDir }),
    ...(options.isRestricted ? [] : ['--disable-workspace-trust']),
  ];
  let app: ElectronApplication | undefined;

  async function newWindow(folder: string | undefined): Promise<Page> {
    const args = [...profile, '--new-window', ...(folder ? [folder] : [])];
    if (app?.windows().length) {
      // A second start with the same profile hands its window to the first, and exits.
      const opened = app.waitForEvent('window');
      execFileSync(executablePath, args);
      return opened;
    }
    await app?.close();
    app = await _electron.launch({ executablePath, args });
    return app.firstWindow();
  }

  return {
    processId: () => app?.process().pid ?? 0,
    async openWindow(folder) {
      const page = await newWindow(folder);
      // Under Electron a page has no viewport until it is given one, and its size would depend on the screen.
      await page.setViewportSize(WINDOW_SIZE);
      return page;
    },
    close: async () => app?.close(),
  };
}
