// Plays the packaged extension in Firefox and WebKit, or in the one named. It needs Debian, and is not part of CI.
import { execFileSync, spawnSync } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { join, relative } from 'node:path';
import { Display } from './browsers/display';
import { firefox } from './browsers/firefox';
import { playGame } from './browsers/game';
import { requirePrograms } from './browsers/programs';
import { moveRecords } from './browsers/records';
import { webkit } from './browsers/webkit';
import { ROOT, scratchFolder, VSIX } from './paths';
import { installExtensions, newProfile } from './vscode/editor';
import type { Server } from './vscode/install';
import { provideServer } from './vscode/programs';
import { startServer } from './vscode/server';

const BROWSERS = { firefox, webkit };
type Name = keyof typeof BROWSERS;

const isName = (word: string): word is Name => Object.hasOwn(BROWSERS, word);

/** Runs this script again in a network namespace, which has loopback alone whatever a browser's settings say. */
function runOffline(): number {
  const unshare = ['--net', '--map-root-user'];
  const trial = spawnSync('unshare', [...unshare, 'true'], { encoding: 'utf8' });
  if (trial.status !== 0)
    throw new Error(`The browsers need a network namespace to keep them offline.\n${trial.stderr}`);
  const script = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const env = { ...process.env, SIMP_CITY_OFFLINE: '1' };
  return spawnSync('unshare', [...unshare, ...script], { env, stdio: 'inherit' }).status ?? 1;
}

/** Whether the game passed in this browser, which gets a server, a profile and a clipboard of its own. */
async function check(name: Name, server: Server, extensionsDir: string): Promise<boolean> {
  const start = Date.now();
  const dataDir = newProfile(server, { extensionsDir, settings: { 'workbench.colorTheme': 'Dark Modern' } });
  const running = await startServer(server, { dataDir, extensionsDir });
  const display = await Display.open();
  try {
    const browser = await BROWSERS[name](display);
    await browser.visit(`${running.url}/?folder=${encodeURIComponent(scratchFolder())}`);
    const score = await playGame(browser, display, dataDir, (moment) =>
      display.photograph(join(ROOT, 'out', 'screens', `${name}-${moment}.png`)),
    );
    await moveRecords(browser, display);
    const seconds = Math.round((Date.now() - start) / 1000);
    console.log(
      `✔ ${name} ${browser.version}: scored ${score}, shared it, kept it, and exported it (${seconds} s)`,
    );
    return true;
  } catch (error) {
    const picture = join(ROOT, 'out', 'failures', `${name}.png`);
    console.error(`✘ ${name}: ${(error as Error).message}`);
    await display.photograph(picture);
    console.error(`  The screen is in ${relative(ROOT, picture)}.`);
    return false;
  } finally {
    await display.close();
    await running.stop();
  }
}

async function main(words: string[]): Promise<number> {
  const all = Object.keys(BROWSERS);
  if (!words.every(isName)) throw new Error(`The browsers are: ${all.join(', ')}.`);
  const names = words.length > 0 ? words : all.filter(isName);
  requirePrograms(names);
  // Before going offline, as this may install it.
  const server = provideServer();
  if (server?.name !== 'code-server')
    throw new Error('This needs code-server on the PATH, or micromamba, mamba or conda to install it.');
  if (!process.env.SIMP_CITY_OFFLINE) return runOffline();

  if (Object.keys(networkInterfaces()).some((name) => name !== 'lo'))
    throw new Error('SIMP_CITY_OFFLINE is set, but there is a network. Unset it.');
  execFileSync('ip', ['link', 'set', 'lo', 'up']);
  const extensionsDir = await installExtensions(VSIX);
  let failed = 0;
  for (const name of names) if (!(await check(name, server, extensionsDir))) failed++;
  console.log(`${names.length - failed} passed, ${failed} failed`);
  return failed > 0 ? 1 : 0;
}

main(process.argv.slice(2)).then(process.exit, (error: Error) => {
  console.error(error.message);
  process.exit(1);
});
