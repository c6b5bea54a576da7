// Files through `workspace.fs`, which works in both hosts: the extension's own storage, and export and import.
import * as vscode from 'vscode';
import type { Files } from '../storage/backend';

const RECORDS_FILTER = { 'Simp City records': ['jsonl'], 'All files': ['*'] };

/** The files under a folder that this extension owns. */
export function filesUnder(root: vscode.Uri, uniqueName: () => string): Files {
  const { fs } = vscode.workspace;
  const uriOf = (path: string): vscode.Uri => vscode.Uri.joinPath(root, path);
  return {
    list: async (folder) =>
      ((await unlessMissing(fs.readDirectory(uriOf(folder)))) ?? []).map(([name]) => name),
    async read(path) {
      const bytes = await unlessMissing(fs.readFile(uriOf(path)));
      if (!bytes) return undefined;
      return decode(path.endsWith('.gz') ? await transform(bytes, new DecompressionStream('gzip')) : bytes);
    },
    async write(path, text) {
      const bytes = path.endsWith('.gz')
        ? await transform(encode(text), new CompressionStream('gzip'))
        : encode(text);
      // Renamed into place, so that no window reads half a file.
      const temporary = uriOf(`${path}.${uniqueName()}.tmp`);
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

/** Asks where to put a file of records, and writes it. Tells whether the player went ahead. */
export async function exportFile(name: string, text: () => string): Promise<boolean> {
  const folder = vscode.workspace.workspaceFolders?.at(0)?.uri;
  const uri = await vscode.window.showSaveDialog({
    title: 'Export Records',
    defaultUri: folder && vscode.Uri.joinPath(folder, name),
    filters: RECORDS_FILTER,
  });
  if (uri) await vscode.workspace.fs.writeFile(uri, encode(text()));
  return uri !== undefined;
}

/** Asks for a file of records. Its size comes first, so that an enormous one need not be read. */
export async function importFile(): Promise<{ size: number; read(): Promise<string> } | undefined> {
  const { fs } = vscode.workspace;
  const [uri] =
    (await vscode.window.showOpenDialog({ title: 'Import Records', filters: RECORDS_FILTER })) ?? [];
  return uri && { size: (await fs.stat(uri)).size, read: async () => decode(await fs.readFile(uri)) };
}

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Windows editors may save as UTF-16, which starts with a byte-order mark. */
function decode(bytes: Uint8Array): string {
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
}

async function unlessMissing<T>(work: PromiseLike<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return undefined;
    throw error;
  }
}

async function transform(bytes: Uint8Array, stream: CompressionStream): Promise<Uint8Array> {
  // Not through `Response`, whose first use makes Node load its whole HTTP client.
  const reader = new Blob([new Uint8Array(bytes)]).stream().pipeThrough(stream).getReader();
  const chunks: BlobPart[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) chunks.push(next.value);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
