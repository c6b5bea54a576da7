// The extension's own files, on VS Code's real file system.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';
import { filesUnder } from '../../src/extension/vscode/files';
import { extension, files } from './running-extension';

const uriOf = (path) => vscode.Uri.joinPath(extension.exports.context.globalStorageUri, path);

async function leave(folder, texts) {
  for (const [name, text] of Object.entries(texts))
    await vscode.workspace.fs.writeFile(uriOf(`${folder}/${name}`), new TextEncoder().encode(text));
}

describe('the extension’s files', () => {
  it('compresses a file, and takes a missing one calmly', async () => {
    const text = 'Zoë 🦊\n'.repeat(10_000);
    await files().write('trial/a.gz', text);
    const { size } = await vscode.workspace.fs.stat(uriOf('trial/a.gz'));
    assert.deepEqual(
      [await files().read('trial/a.gz'), await files().list('trial'), size < 1000],
      [text, ['a.gz'], true],
    );
    for (let round = 0; round < 2; round++) await files().delete('trial/a.gz');
    assert.deepEqual([await files().list('trial'), await files().list('nowhere')], [[], []]);
  });

  it('takes up a write that was never renamed, and deletes one that was cut off', async () => {
    await leave('left', { 'whole.json.2.x.tmp': '{}', 'part.json.9.x.tmp': '{"', 'old.json.x.tmp': '{}' });
    assert.deepEqual(await files().list('left'), ['whole.json']);
  });

  it('never replaces a file with a write that was left beside it', async () => {
    await leave('twice', { 'a.json': '{}', 'a.json.2.x.tmp': '[]' });
    assert.deepEqual([await files().list('twice'), await files().read('twice/a.json')], [['a.json'], '{}']);
  });

  it('keeps a file that is being written as another window opens', async () => {
    for (let round = 0; round < 20; round++) {
      const folder = `opening-${round}`;
      // Storage tries again after a write that fails. Each round opens the window at a later point of the write.
      const write = () => files().write(`${folder}/a.json`, '{}');
      await Promise.all([write().catch(write), pause(round * 2).then(() => files().list(folder))]);
      assert.deepEqual(await files().list(folder), ['a.json']);
    }
  });

  it('lists a network share’s folder with its server', async () => {
    const root = vscode.Uri.from({ scheme: 'vscode-userdata', authority: 'server', path: '/share' });
    const [path] = await filesUnder(root, { listFolder: async (asked) => [asked] }).list('records');
    assert.match(path, /^[\\/]{2}server[\\/]share[\\/]records$/);
  });

  it('gives what can be read of a compressed file that is cut short', async () => {
    const text = Array.from({ length: 20_000 }, (_, line) => `${line * line}\n`).join('');
    const uri = uriOf('trial/cut.gz');
    await files().write('trial/cut.gz', text);
    await vscode.workspace.fs.writeFile(uri, (await vscode.workspace.fs.readFile(uri)).slice(0, -1));
    await assert.rejects(files().read('trial/cut.gz'), { readable: text });
  });
});
