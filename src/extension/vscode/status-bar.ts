// The status bar's items, and the context keys that decide which commands the palette shows.
import * as vscode from 'vscode';
import { t } from '../../engine/words';
import type { Status } from '../platform';
import { settings } from './host';

/** A new score waits this long, so that the window paints the move first. */
const SCORE_DELAY_MS = 100;

export class StatusBar implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem(
    'simpCity.status',
    vscode.StatusBarAlignment.Right,
    100,
  );
  private readonly reminder = vscode.window.createStatusBarItem(
    'simpCity.reminder',
    vscode.StatusBarAlignment.Right,
    99,
  );
  private readonly settingListener = vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration('simpCity.showStatusBar')) this.draw();
  });
  private status?: Status;
  private timer?: ReturnType<typeof setTimeout>;

  constructor() {
    this.item.name = 'Simp City';
    this.item.command = 'simpCity.continueGame';
    this.reminder.name = `Simp City: ${t`Daily Island`}`;
    this.reminder.command = 'simpCity.dailyIsland';
  }

  show(status: Status): void {
    const before = this.status;
    this.status = status;
    // Each change is a message to the window, so only real ones are sent.
    if (status.game?.title !== before?.game?.title) this.draw();
    else if (JSON.stringify(status.game) !== JSON.stringify(before?.game))
      this.timer ??= setTimeout(() => this.draw(), SCORE_DELAY_MS);
    if (status.reminder?.tooltip !== before?.reminder?.tooltip) this.drawReminder(status.reminder);
    for (const key of Object.keys(status.can) as (keyof Status['can'])[]) {
      if (status.can[key] !== before?.can[key])
        void vscode.commands.executeCommand('setContext', `simpCity.${key}`, status.can[key]);
    }
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.settingListener.dispose();
    this.item.dispose();
    this.reminder.dispose();
  }

  private drawReminder(reminder: Status['reminder']): void {
    if (!reminder) return this.reminder.hide();
    this.reminder.text = `$(calendar) ${reminder.text}`;
    this.reminder.tooltip = reminder.tooltip;
    this.reminder.show();
  }

  private draw(): void {
    this.timer = void clearTimeout(this.timer);
    const game = this.status?.game;
    if (!game || !settings().get('showStatusBar')) return this.item.hide();
    this.item.text = `$(game) ${game.status}`;
    this.item.tooltip = [game.title, ...game.details, t`Click to return to the game.`].join('\n');
    this.item.show();
  }
}
