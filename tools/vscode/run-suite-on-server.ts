// Takes the desktop's two test flags, runs that suite in a server's extension host, and exits with its result.
import { parseArgs } from 'node:util';
import { scratchFolder } from '../paths';
import { browserFor, newProfile } from './editor';
import type { Server } from './install';
import { provideServer } from './programs';
import { startServer } from './server';

const FLAGS = ['extensionDevelopmentPath', 'extensionTestsPath'];
const TIME_LIMIT_MS = 300_000;

/** Shows errors and Mocha's report, whose format strings tell it from the editor's own chatter. */
function relay(type: string, args: unknown[]): void {
  if (type === 'error' || /%[ds]/.test(String(args[0]))) console.log(...args);
}

async function runSuite(server: Server): Promise<number> {
  const { values } = parseArgs({ strict: false });
  const options = { extensionsDir: scratchFolder(), isBare: true, runsTests: true };
  const { url } = await startServer(server, { ...options, dataDir: newProfile(server, options) });
  const context = await browserFor(server);
  const page = await context.newPage();
  const payload = FLAGS.map((flag) => [flag, `vscode-remote://${new URL(url).host}${values[flag]}`]);

  const code = await new Promise<number>((resolve, reject) => {
    setTimeout(() => reject(new Error('The host tests did not finish in time.')), TIME_LIMIT_MS);
    const query = new URLSearchParams({ folder: scratchFolder(), payload: JSON.stringify(payload) });
    Promise.all([
      page.exposeFunction('codeAutomationExit', resolve),
      page.exposeFunction('codeAutomationLog', relay),
    ])
      .then(() => page.goto(`${url}/?${query}`, { timeout: TIME_LIMIT_MS }))
      .catch(reject);
  });
  await context.browser()?.close();
  return code;
}

runSuite(provideServer() as Server).then(process.exit, (error: unknown) => {
  console.error(error);
  process.exit(1);
});
