// npm start: opens VS Code with the extension.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runScript } from './npm-script';
import { CACHE, ROOT, VSIX } from './paths';
import { runTool } from './run-tool';
import { command, downloadFlags } from './vscode/commands';
import { QUIET_SETTINGS } from './vscode/editor';
import type { Server } from './vscode/install';
import { installedDesktop, THIS_MACHINE } from './vscode/machine';
import { downloadDesktop, provideServer } from './vscode/programs';
import { installOnServer, startServer } from './vscode/server';

/** A browser keeps saves by address, so the same port is used whenever it is free. */
const USUAL_PORT = 8417;

const profile = join(CACHE, 'start');
const folder = join(profile, 'playground');

function openDesktop(executable: string, ...flags: string[]): void {
  runScript('build');
  const words = [...flags, '--new-window', `--extensionDevelopmentPath=${ROOT}`, folder];
  const { file, args, shell } = command(process.platform, executable, words);
  const { status, error } = spawnSync(file, args, { stdio: 'inherit', shell });
  if (error) throw error;
  process.exitCode = status ?? 1;
}

/** A download has a profile of its own, so that it cannot change the settings of a VS Code of another version. */
async function openDownload(): Promise<void> {
  const own = { dataDir: join(profile, 'desktop'), extensionsDir: join(profile, 'desktop-extensions') };
  openDesktop(await downloadDesktop(), ...downloadFlags(process.platform, own));
}

async function serve(server: Server): Promise<void> {
  const options = {
    dataDir: profile,
    extensionsDir: join(profile, 'extensions'),
    password: randomBytes(12).toString('hex'),
  };
  const settings = join(profile, 'User', 'settings.json');
  mkdirSync(join(profile, 'User'), { recursive: true });
  if (!existsSync(settings)) writeFileSync(settings, JSON.stringify(QUIET_SETTINGS, null, 2));
  runScript('package');
  installOnServer(server, options.extensionsDir, VSIX);

  const { url } = await startServer(server, { ...options, port: USUAL_PORT }).catch(() =>
    startServer(server, options),
  );
  console.log(`Open      ${url}/?folder=${encodeURIComponent(folder)}`);
  console.log(`Password  ${options.password}`);
  console.log('Then press F1 and run "Simp City: New Game". Ctrl+C here stops the server.');
}

async function main(): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const desktop = installedDesktop(THIS_MACHINE);
  if (desktop) return openDesktop(desktop);
  const server = provideServer();
  return server ? serve(server) : openDownload();
}

runTool(main);
