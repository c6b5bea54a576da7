// Drives WebKit's MiniBrowser through its WebDriver server.
import { PATIENCE_MS, waitFor, type Browser } from './browser';
import type { Display } from './display';

const PORT = 4444;

interface Session {
  readonly sessionId: string;
  readonly capabilities: { readonly browserVersion: string };
}

async function send<T>(path: string, body?: object): Promise<T> {
  const response = await fetch(`http://127.0.0.1:${PORT}/${path}`, {
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(value.message || value.error);
  return value;
}

export async function webkit(display: Display): Promise<Browser> {
  display.start('WebKitWebDriver', [`--port=${PORT}`, '--host=127.0.0.1']);
  await waitFor('WebKitWebDriver to start', () => send('status'));
  const { sessionId, capabilities } = await send<Session>('session', { capabilities: {} });
  return {
    version: capabilities.browserVersion,
    copiesOnlyInKeyPress: true,
    visit: (url) => send(`session/${sessionId}/url`, { url }),
    run: (script) => send(`session/${sessionId}/execute/sync`, { script, args: [] }),
  };
}
