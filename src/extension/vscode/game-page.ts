// The game's one page. It lives in a tab or in the side bar, as the setting says, and moves between them whole.
import * as vscode from 'vscode';
import type { FileMessage, Focus, HostMessage } from '../protocol';
import { settings } from './host';
import { pageHtml } from './page-html';
import { SideView, VIEW_ID } from './side-view';
import type { Adopt, Container, Surface } from './surface';
import { Tab, VIEW_TYPE } from './tab';

export type Location = 'editor' | 'sideBar';

export interface PageListener {
  opened(): void;
  restored(): void;
  setVisible(isVisible: boolean): void;
  closed(): void;
  receive(message: unknown): unknown;
}

const chosenLocation = (): Location => (settings().get('location') === 'sideBar' ? 'sideBar' : 'editor');

export class GamePage implements vscode.Disposable {
  private readonly root: vscode.Uri;
  private readonly surfaces: Record<Location, Surface>;
  private readonly registrations: vscode.Disposable;
  private location = chosenLocation();
  private container?: Container;
  /** Whether the page on show has spoken, and so is listening, and a message that is waiting for that. */
  private isListening = false;
  private held?: FileMessage;
  private isOpen = false;
  private focus: Focus = 'elsewhere';
  /** What the page remembers, such as a review's turn, kept for the next page when it is moved or hidden. */
  private state = '';
  /** The text editor that the player was in last. */
  private editorBefore = vscode.window.activeTextEditor;

  constructor(
    extensionUri: vscode.Uri,
    private readonly makeNonce: () => string,
    private readonly listener: () => PageListener,
  ) {
    this.root = vscode.Uri.joinPath(extensionUri, 'dist', 'webview');
    const options = { enableScripts: true, enableForms: false, localResourceRoots: [this.root] };
    const tab = new Tab(
      vscode.Uri.joinPath(extensionUri, 'media', 'icon.png'),
      options,
      this.adopter('editor'),
    );
    const view = new SideView(options, this.adopter('sideBar'));
    this.surfaces = { editor: tab, sideBar: view };
    this.registrations = vscode.Disposable.from(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, tab),
      vscode.window.registerWebviewViewProvider(VIEW_ID, view),
      vscode.workspace.onDidChangeConfiguration(() => this.followSetting()),
      // When the palette is cancelled, VS Code may give the focus to the code and not back to the page.
      vscode.window.onDidChangeTextEditorSelection(({ kind }) => {
        if (kind && this.focus === 'palette') this.focus = 'elsewhere';
      }),
      vscode.window.onDidChangeActiveTextEditor(
        (editor) => (this.editorBefore = editor ?? this.editorBefore),
      ),
    );
  }

  /** Brings the page up for a command, which then says what it is to show. */
  show(): void {
    if (!this.isOpen) this.listener().opened();
    this.isOpen = true;
    void this.surfaces[this.location].show();
  }

  /** Puts the page away. The games stay. */
  async close(): Promise<void> {
    const surface = this.surfaces[this.location];
    this.release();
    await surface.close();
    await vscode.commands.executeCommand('workbench.action.focusActiveEditorGroup');
  }

  /** Brings the page up as it was left, or if the player is in it puts it away and returns to the code. */
  async toggle(): Promise<void> {
    if (this.focus === 'elsewhere') return void (await this.surfaces[this.location].show());
    const editor = this.location === 'editor' ? this.editorBefore : undefined;
    const { state } = this;
    await this.close();
    this.state = state;
    if (editor && !editor.document.isClosed)
      await vscode.window.showTextDocument(editor.document, editor.viewColumn);
  }

  /** Changes the setting, where it is set, and shows the page in its new place. */
  async moveTo(location: Location): Promise<void> {
    const isForWorkspace = settings().inspect('location')?.workspaceValue !== undefined;
    await settings().update('location', location, !isForWorkspace);
    this.followSetting();
    await this.surfaces[this.location].show();
  }

  /** A hidden container has no page. Its next page asks for a snapshot of its own. */
  post(message: HostMessage): void {
    if (this.container?.visible) void this.container.webview.postMessage(message);
  }

  /** A command may get here before its page has loaded. */
  postWhenShown(message: FileMessage): void {
    this.held = this.isListening ? void this.container?.webview.postMessage(message) : message;
  }

  /** VS Code's own context keys do not follow the focus into webviews, so the page reports it. */
  setFocus(focus: Focus): void {
    this.focus = focus;
    void vscode.commands.executeCommand('setContext', 'simpCity.hasFocus', focus === 'page');
  }

  keepState(state: string): void {
    this.state = state;
  }

  dispose(): void {
    this.registrations.dispose();
  }

  private followSetting(): void {
    const from = this.location;
    this.location = chosenLocation();
    if (from === this.location) return;
    this.detach();
    void this.surfaces[from].close();
    if (this.isOpen) void this.surfaces[this.location].show();
  }

  private adopter(location: Location): Adopt {
    return (container, onDidChangeVisibility) => {
      if (location !== this.location) return false;
      const isCurrent = (): boolean => container === this.container;
      this.container = container;
      container.webview.html = pageHtml(container.webview, this.root, this.makeNonce(), this.state);
      const listeners = vscode.Disposable.from(
        container.webview.onDidReceiveMessage((message: unknown) => {
          if (!isCurrent()) return;
          this.isListening = true;
          if (this.held) this.postWhenShown(this.held);
          this.listener().receive(message);
        }),
        onDidChangeVisibility(() => isCurrent() && this.setVisible(container.visible)),
      );
      container.onDidDispose(() => {
        listeners.dispose();
        if (!isCurrent()) return;
        // The view goes as soon as the setting changes, which may be before this host has heard of it.
        if (location === 'sideBar') this.detach();
        else this.release();
      });
      if (!this.isOpen) this.listener().restored();
      this.isOpen = true;
      this.setVisible(container.visible);
      return true;
    };
  }

  private setVisible(isVisible: boolean): void {
    // A page that is destroyed cannot report that it has lost the focus.
    if (!isVisible) this.setFocus('elsewhere');
    this.isListening &&= isVisible;
    this.listener().setVisible(isVisible);
  }

  /** To the games this is a page that is hidden for a while, so the screen stays as it is. */
  private detach(): void {
    this.container = undefined;
    this.setVisible(false);
  }

  private release(): void {
    this.container = undefined;
    this.isOpen = this.isListening = false;
    this.state = '';
    this.setFocus('elsewhere');
    this.listener().closed();
  }
}
