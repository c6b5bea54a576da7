// The folder that the setting `simpCity.teamFolder` names, through `workspace.fs`.
import * as vscode from 'vscode';
import { LONGEST_CHAT } from '../../engine/simp-city/sharing/chat';
import { t } from '../../engine/words';
import type { Platform, SharedFolder } from '../platform';
import { settings } from './host';

/** A character takes up to three bytes. */
const LARGEST_FILE = 3 * LONGEST_CHAT;

/** `home` is the host's home folder. A web host has none, and takes a path to be on the disk of the open folder. */
export function teamFolder(home: string | undefined): Pick<Platform, 'teamFolder' | 'chooseTeamFolder'> {
  const { fs } = vscode.workspace;
  function open(path: string): SharedFolder {
    const disk = home === undefined ? vscode.workspace.workspaceFolders?.at(0)?.uri : undefined;
    const root = (): vscode.Uri =>
      /^[a-z][\w+.-]+:\//i.test(path)
        ? vscode.Uri.parse(path)
        : (disk?.with({ path }) ?? vscode.Uri.file(path.replace(/^~(?=[/\\])/, () => home ?? '~')));
    return {
      path,
      list: async () => (await fs.readDirectory(root())).map(([name]) => name),
      async read(name) {
        const uri = vscode.Uri.joinPath(root(), name);
        const { type, size } = await fs.stat(uri);
        // A link could lead out of the folder.
        if (type !== vscode.FileType.File || size > LARGEST_FILE) throw new Error('Not a small, plain file.');
        return new TextDecoder().decode(await fs.readFile(uri));
      },
      write: async (name, text) =>
        fs.writeFile(vscode.Uri.joinPath(root(), name), new TextEncoder().encode(text)),
    };
  }
  async function choose(isWanted: boolean): Promise<void> {
    const options = { title: t`Choose Team Folder`, canSelectFolders: true, canSelectFiles: false };
    const uri = isWanted ? (await vscode.window.showOpenDialog(options))?.at(0) : undefined;
    const path = uri?.scheme === 'file' ? uri.fsPath : uri?.toString();
    if (path || !isWanted) await settings().update('teamFolder', path, vscode.ConfigurationTarget.Global);
  }
  return {
    teamFolder() {
      const path = String(settings().get('teamFolder') ?? '').trim();
      return path ? open(path) : undefined;
    },
    chooseTeamFolder: (isWanted) => void choose(isWanted),
  };
}
