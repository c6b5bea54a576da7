// The dialogs of Export Records and Import Records. They open on the player's own disk, and never in the project.
import * as vscode from 'vscode';
import { t } from '../../engine/words';
import type { Platform } from '../platform';

const FILTERS = { [t`Simp City records`]: ['jsonl'], [t`All files`]: ['*'] };

/** `home` is the home folder of the machine that the extension runs on, where it has one. */
export function fileDialogs(
  { extension }: vscode.ExtensionContext,
  home: string | undefined,
): Pick<Platform, 'exportFile' | 'importFile'> {
  const { fs } = vscode.workspace;
  // A dialog shows the file system of its default. To a remote host, the player's own is `vscode-local`.
  const ownDisk =
    extension.extensionKind === vscode.ExtensionKind.Workspace
      ? vscode.Uri.from({ scheme: 'vscode-local', path: '/' })
      : vscode.Uri.file(home ?? '/');

  /** Where a dialog starts, or undefined if the player cancels. */
  async function chooseFolder(title: string): Promise<{ uri?: vscode.Uri } | undefined> {
    if (vscode.env.uiKind === vscode.UIKind.Desktop || !vscode.env.remoteName) return { uri: ownDisk };
    // Only some browsers let VS Code reach their disk, so the server's stays on offer.
    const project = vscode.workspace.workspaceFolders?.at(0)?.uri;
    return vscode.window.showQuickPick(
      [
        { label: t`This computer`, description: t`Needs Chrome or Edge`, uri: ownDisk },
        { label: t`The server`, uri: project && vscode.Uri.joinPath(project, '..') },
      ],
      { title, placeHolder: t`Where is the file kept?` },
    );
  }

  return {
    async exportFile(name, text) {
      const title = t`Export Records`;
      const folder = await chooseFolder(title);
      const defaultUri = folder?.uri && vscode.Uri.joinPath(folder.uri, name);
      const uri = folder && (await vscode.window.showSaveDialog({ title, defaultUri, filters: FILTERS }));
      if (uri) await fs.writeFile(uri, new TextEncoder().encode(text()));
      return uri !== undefined;
    },
    async importFile() {
      const title = t`Import Records`;
      const folder = await chooseFolder(title);
      const [uri] =
        (folder &&
          (await vscode.window.showOpenDialog({ title, defaultUri: folder.uri, filters: FILTERS }))) ??
        [];
      return uri && { size: (await fs.stat(uri)).size, read: async () => decode(await fs.readFile(uri)) };
    },
  };
}

/** Windows editors may save as UTF-16, which starts with a byte-order mark. */
function decode(bytes: Uint8Array): string {
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
}
