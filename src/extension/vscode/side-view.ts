// The view that the games are played in once they are moved to the side bar. People can drag it anywhere.
import * as vscode from 'vscode';
import type { Adopt, Surface } from './surface';

export const VIEW_ID = 'simpCity.view';

/** VS Code has no call that closes a view wherever it is docked, so this key in its `when` clause does. */
const setClosed = (isClosed: boolean): PromiseLike<unknown> =>
  vscode.commands.executeCommand('setContext', 'simpCity.isViewClosed', isClosed);

export class SideView implements Surface, vscode.WebviewViewProvider {
  constructor(
    private readonly options: vscode.WebviewOptions,
    private readonly adopt: Adopt,
  ) {}

  async show(): Promise<void> {
    await setClosed(false);
    await vscode.commands.executeCommand(`${VIEW_ID}.focus`);
  }

  close(): PromiseLike<unknown> {
    return setClosed(true);
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    view.webview.options = this.options;
    this.adopt(view, view.onDidChangeVisibility);
  }
}
