// What the extension host provides: the parts that differ between Node and the web, and what is read from both.
import * as vscode from 'vscode';
import type { ReadAsset } from '../../engine/computer-player';
import type { Backend } from '../storage/backend';
import type { StartWorker } from '../worker/messages';

/** All that differs between the Node host and the web host. */
export interface Host {
  readonly name: 'node' | 'web';
  /** The home folder of the machine that it runs on. A browser has none. */
  readonly home?: string;
  /** Not a global in Node 18, which some builds of VS Code 1.96 run on. */
  readonly crypto: { getRandomValues(array: Uint32Array<ArrayBuffer>): Uint32Array; randomUUID(): string };
  readonly startWorker: StartWorker;
  /** Lists a folder on the host's own disk. Every move waits for this, and `workspace.fs` would ask the window first. */
  readonly listFolder?: (path: string) => Promise<string[]>;
}

/** The extension's settings as they are now. */
export const settings = (): vscode.WorkspaceConfiguration => vscode.workspace.getConfiguration('simpCity');

/** Whether the status bar is to mention an unplayed daily. */
export const wantsReminders = (): boolean => settings().get('showDailyReminder', false);

/** The open folder and its stored state, if one is open. */
export function workspaceOf({ workspaceState }: vscode.ExtensionContext): Backend['workspace'] {
  const folder = vscode.workspace.workspaceFile ?? vscode.workspace.workspaceFolders?.at(0)?.uri;
  return folder && { id: folder.toString(), state: workspaceState };
}

/** Reads the extension's own files, wherever they are kept. */
export function assetReader({ extensionUri }: vscode.ExtensionContext): ReadAsset {
  return async (path) => vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, path));
}
