// npm start: opens VS Code with the extension.
import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, ROOT, VSIX } from './paths';
import { QUIET_SETTINGS } from './vscode/editor';
import { downloadDesktop, installedDesktop, provideServer, type Server } from './vscode/programs';
import { installOnServer, startServer } from './vscode/server';

/** A browser keeps saves by address, so the same port is used whenever it is free. */
const USUAL_PORT = 8417;

const profile = join(CACHE, 'start');
const folder = join(profile, 'playground');

function openDesktop(executable: string): void {
  const shell = executable.endsWith('.cmd');
  const [command, ...args] = [executable, '--new-window', `--extensionDevelopmentPath=${ROOT}`, folder].map(
    (word) => (shell ? `"${word}"` : word),
  );
  process.exitCode = spawnSync(command, args, { stdio: 'inherit', shell }).status ?? 1;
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
  execFileSync('npm', ['run', '-s', 'package'], { cwd: ROOT, stdio: ['ignore', 'ignore', 'inherit'] });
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
  const desktop = installedDesktop();
  const server = desktop ? undefined : provideServer();
  if (server) await serve(server);
  else openDesktop(desktop ?? (await downloadDesktop()));
}

main().catch((error: unknown) => {
  console.error(error);
  process.exit(1);
});
