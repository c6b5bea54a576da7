// Drives Firefox through Marionette, its built-in form of WebDriver, since Debian has no geckodriver.
import { on, once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { PATIENCE_MS, waitFor, type Browser } from './browser';
import type { Display } from './display';

const PORT = 2828;

type Reply = [kind: 1, id: number, error: { message: string } | null, result: unknown];

/** Each message is its length in bytes, a colon, and JSON. */
async function* messagesOf(socket: Socket): AsyncGenerator<unknown> {
  let pending = Buffer.alloc(0);
  for await (const [chunk] of on(socket, 'data', { close: ['close'] })) {
    pending = Buffer.concat([pending, chunk]);
    for (let colon; (colon = pending.indexOf(':')) > 0;) {
      const end = colon + 1 + Number(pending.toString('utf8', 0, colon));
      if (pending.length < end) break;
      yield JSON.parse(pending.toString('utf8', colon + 1, end));
      pending = pending.subarray(end);
    }
  }
}

export async function firefox(display: Display): Promise<Browser> {
  // Or the list of downloads would take the keyboard.
  writeFileSync(join(display.home, 'user.js'), `user_pref('browser.download.alwaysOpenPanel', false);`);
  display.start('firefox-esr', ['--marionette', '--no-remote', '--profile', display.home]);
  const socket = await waitFor('Firefox to start', async () => {
    const attempt = connect(PORT, '127.0.0.1');
    await once(attempt, 'connect');
    return attempt;
  });
  socket.setTimeout(PATIENCE_MS, () => socket.destroy());
  const messages = messagesOf(socket);
  // The first is a greeting.
  await messages.next();

  let lastId = 0;
  async function send<T>(command: string, parameters: object): Promise<T> {
    const json = JSON.stringify([0, ++lastId, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const { value, done } = await messages.next();
    if (done) throw new Error('Firefox has stopped answering.');
    const [, , error, result] = value as Reply;
    if (error) throw new Error(error.message);
    return result as T;
  }

  const { capabilities } = await send<{ capabilities: { browserVersion: string } }>('NewSession', {});
  return {
    version: capabilities.browserVersion,
    copiesOnlyInKeyPress: false,
    fileChooser: 'File Upload',
    visit: (url) => send('Navigate', { url }),
    run: async <T>(script: string) => (await send<{ value: T }>('ExecuteScript', { script, args: [] })).value,
  };
}
