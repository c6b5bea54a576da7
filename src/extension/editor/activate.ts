// Connects the games to VS Code.
import * as vscode from 'vscode';
import type { ReadAsset } from '../../engine/computer-player';
import { App } from '../play/app';
import type { Platform } from '../play/platform';
import type { StartWorker } from '../thinking/jobs';
import { COMMANDS, FROM_KEYBINDING } from './commands';
import { Panel, VIEW_TYPE } from './panel';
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

/** Registers everything, and shows nothing until a command or a restored tab asks. */
export function activateOn(
  context: vscode.ExtensionContext,
  { name, crypto, startWorker }: Host,
): Internals | undefined {
  const log = vscode.window.createOutputChannel('Simp City', { log: true });
  const statusBar = new StatusBar();
  const hasFolder = Boolean(vscode.workspace.workspaceFile ?? vscode.workspace.workspaceFolders?.length);

  const platform: Platform = {
    workspaceState: hasFolder ? context.workspaceState : undefined,
    globalState: context.globalState,
    startWorker,
    readAsset: assetReader(context),
    settings: () => ({
      singleKeyShortcuts: vscode.workspace.getConfiguration('simpCity').get('singleKeyShortcuts', true),
    }),
    now: () => new Date(),
    randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
    copy: (text) => vscode.env.clipboard.writeText(text),
    closePanel: () => panel.close(),
    logError: (details) => log.error(details),
  };
  const app = new App(platform, {
    post: (message) => panel.post(message),
    showStatus: (status) => statusBar.show(status),
    showFocus: (hasFocus) => panel.setFocusContext(hasFocus),
    showProblem: (text) =>
      void vscode.window.showErrorMessage(text, 'Show Log').then((choice) => choice && log.show()),
  });
  const panel: Panel = new Panel(context.extensionUri, () => crypto.randomUUID(), app);

  context.subscriptions.push(
    log,
    statusBar,
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, panel),
    vscode.workspace.onDidChangeConfiguration(
      (event) => event.affectsConfiguration('simpCity') && app.settingsChanged(),
    ),
    ...Object.entries(COMMANDS).map(([id, intent]) =>
      vscode.commands.registerCommand(id, (source: unknown) => {
        if (source === FROM_KEYBINDING) return panel.post({ type: 'command', intent });
        panel.show();
        return app.command(intent);
      }),
    ),
  );
  log.info(`Running in the ${name} extension host.`);
  return context.extensionMode === vscode.ExtensionMode.Test ? { context, app } : undefined;
}
