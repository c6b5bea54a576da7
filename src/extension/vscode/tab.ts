// The editor tab that the games are played in, unless they have been moved to the side bar.
import * as vscode from 'vscode';
import type { Adopt, Surface } from './surface';

export const VIEW_TYPE = 'simpCity';

export class Tab implements Surface, vscode.WebviewPanelSerializer {
  private panel?: vscode.WebviewPanel;

  constructor(
    private readonly icon: vscode.Uri,
    private readonly options: vscode.WebviewOptions,
    private readonly adopt: Adopt,
  ) {}

  show(): void {
    if (this.panel) return this.panel.reveal();
    const leftovers = leftoverTabs();
    const column = leftovers.at(0)?.group.viewColumn ?? vscode.ViewColumn.Active;
    this.use(vscode.window.createWebviewPanel(VIEW_TYPE, 'Simp City', column, this.options));
    if (leftovers.length > 0) void vscode.window.tabGroups.close(leftovers, true);
  }

  close(): void {
    if (this.panel) this.panel.dispose();
    else if (leftoverTabs().length > 0) void vscode.window.tabGroups.close(leftoverTabs(), true);
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel): Promise<void> {
    if (this.panel) return void panel.dispose();
    // The stored options name the folder of the version that stored them.
    panel.webview.options = this.options;
    this.use(panel);
  }

  private use(panel: vscode.WebviewPanel): void {
    if (!this.adopt(panel, panel.onDidChangeViewState)) return void panel.dispose();
    this.panel = panel;
    panel.iconPath = this.icon;
    panel.onDidDispose(() => (this.panel = undefined));
  }
}

/** Tabs of ours that have no panel object: not yet restored, or left by an extension host that died. */
function leftoverTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(
      ({ input }) =>
        input instanceof vscode.TabInputWebview && input.viewType.split('-').at(-1) === VIEW_TYPE,
    );
}
