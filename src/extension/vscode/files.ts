// The extension's own files, through `workspace.fs`, which works in both hosts.
import * as vscode from 'vscode';
import { DamagedFile, type Files } from '../storage/backend';
import type { Host } from './host';

/** The files under a folder that this extension owns. */
export function filesUnder(
  root: vscode.Uri,
  { crypto, listFolder }: Pick<Host, 'crypto' | 'listFolder'>,
): Files {
  const { fs } = vscode.workspace;
  const uriOf = (path: string): vscode.Uri => vscode.Uri.joinPath(root, path);
  return {
    list: async (folder) =>
      listFolder?.(uriOf(folder).fsPath) ??
      ((await unlessMissing(fs.readDirectory(uriOf(folder)))) ?? []).map(([name]) => name),
    async read(path) {
      const bytes = await unlessMissing(fs.readFile(uriOf(path)));
      if (!bytes) return undefined;
      return path.endsWith('.gz') ? gunzip(bytes) : new TextDecoder().decode(bytes);
    },
    async write(path, text) {
      const bytes = path.endsWith('.gz') ? await gzip(text) : new TextEncoder().encode(text);
      // Renamed into place, so that no window reads half a file.
      const temporary = uriOf(`${path}.${crypto.randomUUID()}.tmp`);
      try {
        await fs.writeFile(temporary, bytes);
        await fs.rename(temporary, uriOf(path), { overwrite: true });
      } catch (error) {
        fs.delete(temporary).then(undefined, () => {});
        throw error;
      }
    },
    modifiedAt: async (path) => (await fs.stat(uriOf(path))).mtime,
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

// These do not go through `Response`, whose first use makes Node load its whole HTTP client.

async function gzip(text: string): Promise<Uint8Array> {
  const chunks: BlobPart[] = [];
  await collect(new Blob([text]), new CompressionStream('gzip'), chunks);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function gunzip(bytes: Uint8Array): Promise<string> {
  const chunks: BlobPart[] = [];
  const isWhole = await collect(
    new Blob([new Uint8Array(bytes)]),
    new DecompressionStream('gzip'),
    chunks,
  ).then(
    () => true,
    () => false,
  );
  const text = await new Blob(chunks).text();
  if (!isWhole) throw new DamagedFile(text);
  return text;
}

async function collect(input: Blob, stream: CompressionStream, chunks: BlobPart[]): Promise<void> {
  const reader = input.stream().pipeThrough(stream).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) chunks.push(next.value);
}
