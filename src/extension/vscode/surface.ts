// What the two places for the game's page have in common: an editor tab, and a view in the side bar.
import type * as vscode from 'vscode';

/** Both `WebviewPanel` and `WebviewView` are one of these. */
export interface Container {
  readonly webview: vscode.Webview;
  readonly visible: boolean;
  readonly onDidDispose: vscode.Event<void>;
}

/** Is told of each container that a surface makes, or that VS Code restores for it. Returns false to refuse it. */
export type Adopt = (container: Container, onDidChangeVisibility: vscode.Event<unknown>) => boolean;

export interface Surface {
  /** Brings the page up with the keyboard. */
  show(): PromiseLike<unknown> | void;
  /** Disposes of the container, if there is one. */
  close(): PromiseLike<unknown> | void;
}
