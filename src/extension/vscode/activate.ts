// Registers the extension with VS Code. It runs in every window, so it loads the games only when they are needed.
import * as vscode from 'vscode';
import type { App } from '../app';
import { SYNCED_KEY } from '../storage/backend';
import { COMMANDS, FROM_KEYBINDING, PAGE_COMMANDS } from './commands';
import type { createApp } from './create-app';
import { GamePage } from './game-page';
import { wantsReminders, workspaceOf, type Host } from './host';

/** What the host tests reach into. Other extensions are offered nothing. */
export interface Internals {
  readonly context: vscode.ExtensionContext;
  readonly app: App;
}

/** Registers the commands and the page, and starts the app if the status bar may have something to show. */
export function activateOn(
  context: vscode.ExtensionContext,
  host: Host,
  load: () => typeof createApp,
): Internals | undefined {
  let started: App | undefined;
  const app = (): App => (started ??= load()(context, host, page));
  const page: GamePage = new GamePage(context.extensionUri, () => host.crypto.randomUUID(), app);

  context.subscriptions.push(
    page,
    ...Object.entries(PAGE_COMMANDS).map(([id, run]) => vscode.commands.registerCommand(id, () => run(page))),
    ...Object.entries(COMMANDS).map(([id, intent]) =>
      vscode.commands.registerCommand(id, (source: unknown) => {
        if (source === FROM_KEYBINDING) return page.post({ type: 'command', intent });
        page.show();
        return app().command(intent);
      }),
    ),
    vscode.workspace.onDidChangeConfiguration(
      (event) => event.affectsConfiguration('simpCity') && app().refresh(),
    ),
  );
  context.globalState.setKeysForSync([SYNCED_KEY]);
  if (wantsReminders() || (workspaceOf(context)?.state ?? context.globalState).keys().length > 0) app();
  // A window with no folder has its games in files alone.
  else if (!workspaceOf(context))
    vscode.workspace.fs
      .stat(vscode.Uri.joinPath(context.globalStorageUri, 'folders', 'none'))
      .then(app, () => {});
  return context.extensionMode === vscode.ExtensionMode.Test ? { context, app: app() } : undefined;
}
