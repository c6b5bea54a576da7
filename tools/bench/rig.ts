// One VS Code with the game, the echo extension and the probe installed.
import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import type { FrameLocator, Page } from 'playwright-core';
import { scratchFolder, VSIX } from '../paths';
import { installExtensions, launchEditor } from '../vscode/editor';
import { packageExtension } from '../vscode/package-extension';
import { provideFullChromium } from '../vscode/programs';
import { runCommand, webviewOf, whenReady } from '../vscode/workbench';

export interface Rig {
  readonly page: Page;
  readonly ui: FrameLocator;
  /** Asks the probe in the extension host. */
  ask(question: string, argument?: unknown): Promise<number>;
  /** Runs a command, and waits until its page has the keyboard. */
  open(command: string): Promise<void>;
  closeTabs(): Promise<void>;
  reload(): Promise<void>;
  /** Turns the window to a folder in which nothing has been played. */
  openNewFolder(): Promise<void>;
  close(): Promise<void>;
}

/** VS Code goes on starting up for a while after it takes commands. */
const START_UP_MS = 5000;

/** Starts the editor, with nothing open. */
export async function startRig(): Promise<Rig> {
  provideFullChromium();
  process.env.SIMP_CITY_PROBE = join(scratchFolder(), 'probe');
  const server = createServer().listen(process.env.SIMP_CITY_PROBE).unref();
  const editor = await launchEditor({
    extensionsDir: await installExtensions(
      VSIX,
      ...['echo', 'probe'].map((name) => packageExtension(join(__dirname, name))),
    ),
  });
  let socket: Socket;
  let answers: AsyncIterator<string>;

  async function connected(load: () => Promise<Page>): Promise<Page> {
    const [[connection], loaded] = await Promise.all([once(server, 'connection'), load()]);
    socket = (connection as Socket).on('error', () => {});
    answers = createInterface({ input: socket })[Symbol.asyncIterator]();
    await whenReady(loaded);
    await pause(START_UP_MS);
    await ask('run', 'workbench.action.closeSidebar');
    return loaded;
  }

  async function ask(question: string, argument?: unknown): Promise<number> {
    socket.write(`${JSON.stringify([question, argument])}\n`);
    return JSON.parse((await answers.next()).value) as number;
  }

  const page = await connected(() => editor.openWindow(scratchFolder()));
  const ui = webviewOf(page);
  return {
    page,
    ui,
    ask,
    async open(command) {
      await ask('run', command);
      await ui.locator('[data-home]').first().waitFor();
      while (!(await ui.locator('body').evaluate(() => document.hasFocus()))) await pause(20);
    },
    async closeTabs() {
      await ask('run', 'workbench.action.closeAllEditors');
      await page.locator('iframe.webview').waitFor({ state: 'detached' });
    },
    async reload() {
      // By the command, which first stores that the tabs are closed.
      await connected(async () => {
        const [loaded] = await Promise.all([
          page.waitForEvent('load'),
          runCommand(page, 'Developer: Reload Window'),
        ]);
        return loaded;
      });
      if ((await page.getByRole('tab', { name: /^Simp City/ }).count()) > 0)
        throw new Error('The game was restored, so this is no cold start.');
    },
    async openNewFolder() {
      await connected(async () => {
        const [loaded] = await Promise.all([page.waitForEvent('load'), ask('openFolder', scratchFolder())]);
        return loaded;
      });
    },
    close: () => editor.close(),
  };
}
