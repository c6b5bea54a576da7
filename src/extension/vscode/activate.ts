// Connects the games to VS Code.
import * as vscode from 'vscode';
import type { ReadAsset } from '../../engine/computer-player';
import { HOSTED_GAMES } from '../games';
import { App } from '../session/app';
import type { Platform } from '../session/platform';
import type { StartWorker } from '../worker/messages';
import { COMMANDS, FROM_KEYBINDING, PAGE_COMMANDS } from './commands';
import { exportFile, filesUnder, importFile } from './files';
import { GamePage } from './game-page';
import { StatusBar } from './status-bar';

/** All that differs between the Node host and the web host. */
export interface Host {
  readonly name: 'node' | 'web';
  /** Not a global in Node 18, which some builds of VS Code 1.96 run on. */
  readonly crypto: { getRandomValues(array: Uint32Array<ArrayBuffer>): Uint32Array; randomUUID(): string };
  readonly startWorker: StartWorker;
}

/** What the host tests reach into. Other extensions are offered nothing. */
export interface Internals {
  readonly context: vscode.ExtensionContext;
  readonly app: App;
}

/** Reads the extension's own files, wherever they are kept. */
export function assetReader({ extensionUri }: vscode.ExtensionContext): ReadAsset {
  return async (path) => vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, path));
}

/** Registers everything. It shows only the status bar until a command or a restored tab asks for more. */
export function activateOn(
  context: vscode.ExtensionContext,
  { name, crypto, startWorker }: Host,
): Internals | undefined {
  const log = vscode.window.createOutputChannel('Simp City', { log: true });
  const statusBar = new StatusBar();
  const folder = vscode.workspace.workspaceFile ?? vscode.workspace.workspaceFolders?.at(0)?.uri;

  const platform: Platform = {
    workspace: folder && { id: folder.toString(), state: context.workspaceState },
    globalState: context.globalState,
    files: filesUnder(context.globalStorageUri, () => crypto.randomUUID()),
    exportFile,
    importFile,
    startWorker,
    readAsset: assetReader(context),
    settings: () => ({
      singleKeyShortcuts: vscode.workspace.getConfiguration('simpCity').get('singleKeyShortcuts', true),
    }),
    wantsReminders: () => vscode.workspace.getConfiguration('simpCity').get('showDailyReminder', false),
    now: () => new Date(),
    setTimer(milliseconds, run) {
      const timer = setTimeout(run, milliseconds);
      return () => clearTimeout(timer);
    },
    randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
    closePanel: () => void page.close(),
    logError: (details) => log.error(details),
  };
  const app = new App(platform, HOSTED_GAMES, {
    post: (message) => page.post(message),
    showStatus: (status) => statusBar.show(status),
    showFocus: (hasFocus) => page.setFocus(hasFocus),
    keepPageState: (state) => page.keepState(state),
    showProblem: (text) =>
      void vscode.window.showErrorMessage(text, 'Show Log').then((choice) => choice && log.show()),
  });
  const page: GamePage = new GamePage(context.extensionUri, () => crypto.randomUUID(), app);

  context.subscriptions.push(
    log,
    statusBar,
    page,
    ...Object.entries(PAGE_COMMANDS).map(([id, run]) => vscode.commands.registerCommand(id, () => run(page))),
    vscode.workspace.onDidChangeConfiguration(
      (event) => event.affectsConfiguration('simpCity') && app.settingsChanged(),
    ),
    vscode.window.onDidChangeWindowState(({ focused }) => focused && app.remind()),
    ...Object.entries(COMMANDS).map(([id, intent]) =>
      vscode.commands.registerCommand(id, (source: unknown) => {
        if (source === FROM_KEYBINDING) return page.post({ type: 'command', intent });
        page.show();
        return app.command(intent);
      }),
    ),
  );
  void app.start();
  log.info(`Running in the ${name} extension host.`);
  return context.extensionMode === vscode.ExtensionMode.Test ? { context, app } : undefined;
}
