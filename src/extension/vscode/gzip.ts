// Compression in both hosts. It avoids `Response`, whose first use makes Node load its whole HTTP client.
import { DamagedFile } from '../storage/backend';

/** Compresses a text. */
export async function gzip(text: string): Promise<Uint8Array> {
  const chunks: BlobPart[] = [];
  await collect(new Blob([text]), new CompressionStream('gzip'), chunks);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Throws a `DamagedFile` if the bytes do not unpack whole. */
export async function gunzip(bytes: Uint8Array): Promise<string> {
  const chunks: BlobPart[] = [];
  const unpacking = collect(new Blob([new Uint8Array(bytes)]), new DecompressionStream('gzip'), chunks);
  const [{ status }] = await Promise.allSettled([unpacking]);
  const text = await new Blob(chunks).text();
  if (status === 'rejected') throw new DamagedFile(text);
  return text;
}

/** Compresses a text into base 64. */
export const pack = async (text: string): Promise<string> =>
  btoa(Array.from(await gzip(text), (byte) => String.fromCharCode(byte)).join(''));

/** The reverse of `pack`. */
export const unpack = async (packed: string): Promise<string> =>
  gunzip(Uint8Array.from(atob(packed), (character) => character.charCodeAt(0)));

async function collect(input: Blob, stream: CompressionStream, chunks: BlobPart[]): Promise<void> {
  const reader = input.stream().pipeThrough(stream).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) chunks.push(next.value);
}
