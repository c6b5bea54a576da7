// The extension's entry point in the web host, as on vscode.dev.
import type * as vscode from 'vscode';
import { activateOn, type Internals } from '../activate';
import { createApp } from '../create-app';
import { assetReader } from '../host';
import type { FromWorker, StartWorker } from '../../worker/messages';

/** Called by VS Code once it has started up, or sooner for a command or a restored tab. */
export function activate(context: vscode.ExtensionContext): Internals | undefined {
  const startWorker: StartWorker = async (receive) => {
    // The extension's files may be on another origin, from which a worker cannot be started directly.
    const script = await assetReader(context)('dist/web/worker.js');
    const url = URL.createObjectURL(new Blob([new Uint8Array(script)], { type: 'text/javascript' }));
    const worker = new Worker(url);
    worker.onmessage = (event: MessageEvent<FromWorker>) => receive(event.data);
    worker.onerror = (event) => receive({ type: 'failed', details: event.message });
    return {
      post: (message) => worker.postMessage(message),
      terminate() {
        worker.terminate();
        URL.revokeObjectURL(url);
      },
    };
  };
  // A web extension must be one script.
  return activateOn(context, { name: 'web', crypto, startWorker }, () => createApp);
}
