// The extension's entry point in the Node host, on the desktop or a remote machine.
import { webcrypto } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { Worker } from 'node:worker_threads';
import type * as vscode from 'vscode';
import { activateOn, type Internals } from '../activate';
import type * as AppScript from '../create-app';
import { detailsOf } from '../../errors';
import type { StartWorker } from '../../worker/messages';

const listFolder = (path: string): Promise<string[]> =>
  readdir(path).catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? [] : Promise.reject(error),
  );

/** Called by VS Code once it has started up, or sooner for a command or a restored tab. */
export function activate(context: vscode.ExtensionContext): Internals | undefined {
  const startWorker: StartWorker = async (receive) => {
    const worker = new Worker(context.asAbsolutePath('dist/node/worker.js'));
    worker.on('message', receive);
    worker.on('error', (error) => receive({ type: 'failed', details: detailsOf(error) }));
    worker.on('exit', (code) => receive({ type: 'failed', details: `The worker exited with code ${code}.` }));
    return { post: (message) => worker.postMessage(message), terminate: () => void worker.terminate() };
  };
  const load = (): typeof AppScript.createApp =>
    (createRequire(__filename)('./create-app.js') as typeof AppScript).createApp;
  return activateOn(
    context,
    { name: 'node', home: homedir(), crypto: webcrypto, startWorker, listFolder },
    load,
  );
}
