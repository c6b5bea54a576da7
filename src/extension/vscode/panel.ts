// The one editor tab that the games are played in.
import * as vscode from 'vscode';
import type { HostMessage } from '../protocol';
import { pageHtml } from './page';

export const VIEW_TYPE = 'simpCity';

export interface PanelListener {
  opened(): void;
  restored(): void;
  setVisible(isVisible: boolean): void;
  closed(): void;
  receive(message: unknown): unknown;
}

export class Panel implements vscode.WebviewPanelSerializer {
  private panel?: vscode.WebviewPanel;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly makeNonce: () => string,
    private readonly listener: PanelListener,
  ) {}

  /** Brings the tab to the front, opening it if need be. */
  show(): void {
    if (this.panel) return this.panel.reveal();
    const leftovers = leftoverTabs();
    const column = leftovers.at(0)?.group.viewColumn ?? vscode.ViewColumn.Active;
    this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Simp City', column, this.options));
    this.listener.opened();
    if (leftovers.length > 0) void vscode.window.tabGroups.close(leftovers, true);
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel): Promise<void> {
    if (this.panel) return void panel.dispose();
    // The stored options name the folder of the version that stored them.
    panel.webview.options = this.options;
    this.adopt(panel);
    this.listener.restored();
    this.listener.setVisible(panel.visible);
  }

  /** A hidden tab has no page. Its next page asks for a snapshot of its own. */
  post(message: HostMessage): void {
    if (this.panel?.visible) void this.panel.webview.postMessage(message);
  }

  /** VS Code's own context keys do not follow the focus into webviews, so the page reports it. */
  setFocusContext(hasFocus: boolean): void {
    void vscode.commands.executeCommand('setContext', 'simpCity.hasFocus', hasFocus);
  }

  close(): void {
    this.panel?.dispose();
  }

  private get root(): vscode.Uri {
    return vscode.Uri.joinPath(this.extensionUri, 'dist', 'webview');
  }

  private get options(): vscode.WebviewOptions {
    return { enableScripts: true, enableForms: false, localResourceRoots: [this.root] };
  }

  private adopt(panel: vscode.WebviewPanel): void {
    this.panel = panel;
    panel.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'icon.png');
    panel.webview.html = pageHtml(panel.webview, this.root, this.makeNonce());
    const messages = panel.webview.onDidReceiveMessage((message: unknown) => this.listener.receive(message));
    const visibility = panel.onDidChangeViewState(() => {
      // A page that is destroyed cannot report that it has lost the focus.
      if (!panel.visible) this.setFocusContext(false);
      this.listener.setVisible(panel.visible);
    });
    panel.onDidDispose(() => {
      messages.dispose();
      visibility.dispose();
      this.setFocusContext(false);
      this.panel = undefined;
      this.listener.closed();
    });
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
