// The extension's own files, through `workspace.fs`, which works in both hosts.
import * as vscode from 'vscode';
import type { Files } from '../storage/backend';
import { gunzip, gzip } from './gzip';
import type { Host } from './host';

/** A file's name, its size in bytes, and a random part. */
const TEMPORARY = /^(.+?)(?:\.(\d+))?\.[\w-]+\.tmp$/;

/** The files under a folder that this extension owns. */
export function filesUnder(
  root: vscode.Uri,
  { crypto, listFolder }: Pick<Host, 'crypto' | 'listFolder'>,
): Files {
  const { fs } = vscode.workspace;
  const uriOf = (path: string): vscode.Uri => vscode.Uri.joinPath(root, path);
  const recovered = new Set<string>();

  // Only a `file` URI keeps the server of a network share in its path.
  const namesIn = async (folder: string): Promise<string[]> =>
    listFolder?.(uriOf(folder).with({ scheme: 'file' }).fsPath) ??
    ((await unlessMissing(fs.readDirectory(uriOf(folder)))) ?? []).map(([name]) => name);

  /** Finishes each write that a reload cut off, or deletes what it left. A writer that is still alive tries again. */
  async function recover(folder: string): Promise<void> {
    const names = await namesIn(folder);
    const recoverFile = async (name: string): Promise<void> => {
      const [, target, size] = TEMPORARY.exec(name) ?? [];
      if (!target) return;
      const uri = uriOf(`${folder}/${name}`);
      const isWanted = !names.includes(target) && (await fs.stat(uri)).size === Number(size);
      // No `overwrite`: it deletes the target first, which may be this very file, just renamed by its writer.
      await (isWanted ? fs.rename(uri, uriOf(`${folder}/${target}`)) : fs.delete(uri));
    };
    await Promise.allSettled(names.map(recoverFile));
  }

  return {
    async list(folder) {
      if (!recovered.has(folder)) await recover(folder);
      recovered.add(folder);
      return namesIn(folder);
    },
    async read(path) {
      const bytes = await fs.readFile(uriOf(path));
      return path.endsWith('.gz') ? gunzip(bytes) : new TextDecoder().decode(bytes);
    },
    async write(path, text) {
      const bytes = path.endsWith('.gz') ? await gzip(text) : new TextEncoder().encode(text);
      // Renamed into place, so that no window reads half a file.
      const temporary = uriOf(`${path}.${bytes.length}.${crypto.randomUUID()}.tmp`);
      try {
        await fs.writeFile(temporary, bytes);
        await fs.rename(temporary, uriOf(path), { overwrite: true });
      } catch (error) {
        fs.delete(temporary).then(undefined, () => {});
        throw error;
      }
    },
    delete: (path) => unlessMissing(fs.delete(uriOf(path))),
  };
}

async function unlessMissing<T>(work: PromiseLike<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return undefined;
    throw error;
  }
}
