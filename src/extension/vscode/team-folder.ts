// The folder that the setting `simpCity.teamFolder` names, through `workspace.fs`.
import * as vscode from 'vscode';
import { t } from '../../engine/words';
import type { Platform, SharedFolder } from '../platform';
import { settings } from './host';

/** The longest paste, at three bytes a character. */
const LARGEST_BYTES = 300_000;

/** `home` is the host's home folder. A web host has none, and takes a path to be on the disk of the open folder. */
export function teamFolder(home: string | undefined): Pick<Platform, 'teamFolder' | 'chooseTeamFolder'> {
  const { fs } = vscode.workspace;
  function uriOf(path: string, name = ''): vscode.Uri {
    const disk = home === undefined ? vscode.workspace.workspaceFolders?.at(0)?.uri : undefined;
    const local = disk?.with({ path }) ?? vscode.Uri.file(path.replace(/^~(?=[/\\])/, () => home ?? '~'));
    return vscode.Uri.joinPath(/^[a-z][\w+.-]+:\//i.test(path) ? vscode.Uri.parse(path) : local, name);
  }
  const open = (path: string): SharedFolder => ({
    path,
    list: async () => (await fs.readDirectory(uriOf(path))).map(([name]) => name),
    async read(name) {
      const { type, size } = await fs.stat(uriOf(path, name));
      // A link could lead out of the folder.
      if (type !== vscode.FileType.File || size > LARGEST_BYTES) throw new Error('Not a small file.');
      return new TextDecoder().decode(await fs.readFile(uriOf(path, name)));
    },
    write: async (name, text) => fs.writeFile(uriOf(path, name), new TextEncoder().encode(text)),
  });
  async function choose(isWanted: boolean): Promise<void> {
    const options = { title: t`Choose Team Folder`, canSelectFolders: true, canSelectFiles: false };
    const uri = isWanted ? (await vscode.window.showOpenDialog(options))?.at(0) : undefined;
    const path = uri?.scheme === 'file' ? uri.fsPath : uri?.toString();
    if (path || !isWanted) await settings().update('teamFolder', path, vscode.ConfigurationTarget.Global);
  }
  const chosen = (): string => String(settings().get('teamFolder') ?? '').trim();
  return { teamFolder: () => (chosen() ? open(chosen()) : undefined), chooseTeamFolder: choose };
}
