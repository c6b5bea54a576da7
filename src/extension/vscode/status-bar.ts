// The status bar item, and the context keys that decide which commands the palette shows.
import * as vscode from 'vscode';
import type { Status } from '../session/status';

export class StatusBar implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem(
    'simpCity.status',
    vscode.StatusBarAlignment.Right,
    100,
  );
  private readonly settingListener = vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration('simpCity.showStatusBar')) this.draw();
  });
  private status?: Status;

  constructor() {
    this.item.name = 'Simp City';
    this.item.command = 'simpCity.continueGame';
  }

  show(status: Status): void {
    const before = this.status;
    this.status = status;
    // Each change is a message to the window, so only real ones are sent.
    if (JSON.stringify(status.game) !== JSON.stringify(before?.game)) this.draw();
    for (const key of Object.keys(status.can) as (keyof Status['can'])[]) {
      if (status.can[key] !== before?.can[key])
        void vscode.commands.executeCommand('setContext', `simpCity.${key}`, status.can[key]);
    }
  }

  dispose(): void {
    this.settingListener.dispose();
    this.item.dispose();
  }

  private draw(): void {
    const game = this.status?.game;
    if (!game || !vscode.workspace.getConfiguration('simpCity').get('showStatusBar')) return this.item.hide();
    this.item.text = `$(game) ${game.status}`;
    this.item.tooltip = [game.title, ...game.details, 'Click to return to the game.'].join('\n');
    this.item.show();
  }
}
