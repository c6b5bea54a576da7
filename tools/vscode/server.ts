// Runs a VS Code server on the loopback address, with a profile of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { dirname, delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { scratchFolder } from '../paths';
import type { Server } from './install';

export interface ServerOptions {
  readonly dataDir: string;
  readonly extensionsDir: string;
  /** The server offers a terminal, so only a short-lived test goes without one. */
  readonly password?: string;
  /** By default, any free port. */
  readonly port?: number;
  readonly isRestricted?: boolean;
  /** Leaves out VS Code's own extensions but for its themes, which takes a fifth off the cost of a window. */
  readonly isBare?: boolean;
  /** Lets a page's address name a test suite for the extension host to run. Never for a server that people use. */
  readonly runsTests?: boolean;
}

export interface RunningServer {
  readonly url: string;
  readonly processId: number;
  stop(): Promise<void>;
}

/** A recent code-server ignores the suite without this. An older one would refuse the flag, but ignores the variable. */
const TEST_DRIVER = { VSCODE_OPTIONS: 'enable-smoke-test-driver' };

function environment({ path }: Server): NodeJS.ProcessEnv {
  // Inside a VS Code terminal, these would hand the command over to that editor.
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(VSCODE_|CODE_SERVER_|PORT$|(HASHED_)?PASSWORD$)/.test(name),
  );
  // The server's own Node is beside it, and an empty gallery keeps it off the network.
  return {
    ...Object.fromEntries(own),
    PATH: dirname(path) + delimiter + process.env.PATH,
    EXTENSIONS_GALLERY: '{}',
  };
}

function profileFlags(server: Server, { dataDir, extensionsDir, password }: ServerOptions): string[] {
  if (server.name === 'openvscode-server')
    return ['--server-data-dir', dataDir, '--extensions-dir', extensionsDir];
  const config = join(dataDir, 'config.yaml');
  writeFileSync(config, password ? `auth: password\npassword: "${password}"\n` : 'auth: none\n', {
    mode: 0o600,
  });
  return ['--user-data-dir', dataDir, '--extensions-dir', extensionsDir, '--config', config];
}

/** Installs a package into a folder of extensions. */
export function installOnServer(server: Server, extensionsDir: string, vsix: string): void {
  const flags = profileFlags(server, { dataDir: scratchFolder(), extensionsDir });
  execFileSync(server.path, [...flags, '--install-extension', vsix, '--force'], {
    env: environment(server),
    stdio: 'pipe',
  });
}

/** Only conda-forge's code-server has its themes here. Any other server keeps all its extensions. */
function bareFlags({ path }: Server): string[] {
  const themes = join(dirname(path), '../share/code-server/lib/vscode/extensions/theme-defaults');
  if (!existsSync(themes)) return [];
  const folder = scratchFolder();
  cpSync(themes, join(folder, 'theme-defaults'), { recursive: true });
  return ['--builtin-extensions-dir', folder];
}

/** Resolves once the server is listening. It is stopped when this process ends, if not before. */
export async function startServer(server: Server, options: ServerOptions): Promise<RunningServer> {
  const { port = 0, isRestricted } = options;
  const flags =
    server.name === 'code-server'
      ? [
          '--bind-addr',
          `127.0.0.1:${port}`,
          '--disable-telemetry',
          '--disable-update-check',
          '--ignore-last-opened',
          '--session-socket',
          join(scratchFolder(), 'ipc'),
        ]
      : [
          '--host',
          '127.0.0.1',
          '--port',
          String(port),
          '--without-connection-token',
          '--telemetry-level',
          'off',
        ];
  const args = [
    ...profileFlags(server, options),
    ...flags,
    ...(options.isBare ? bareFlags(server) : []),
    ...(isRestricted ? [] : ['--disable-workspace-trust']),
  ];
  // In a process group of its own, so that its extension hosts end with it.
  const child = spawn(server.path, args, {
    env: { ...environment(server), ...(options.runsTests && TEST_DRIVER) },
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const processId = child.pid as number;
  const exited = once(child, 'exit');
  const kill = (): void =>
    void (child.exitCode === null && child.signalCode === null && process.kill(-processId, 'SIGKILL'));
  process.prependOnceListener('exit', kill);

  // openvscode-server's webviews each need a subdomain, which must be of the same site to have a service worker.
  const hostName = server.name === 'code-server' ? '127.0.0.1' : 'vscode.localhost';
  const output: string[] = [];
  const url = await new Promise<string>((resolve, reject) => {
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        output.push(line);
        const listening = /http:\/\/(?:127\.0\.0\.1|localhost):(\d+)/.exec(line);
        if (listening) resolve(`http://${hostName}:${listening[1]}`);
      });
    }
    exited.then(() => reject(new Error(`${server.name} stopped:\n${output.join('\n')}`)), reject);
  });
  return {
    url,
    processId,
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
    },
  };
}

// Without a handler these signals skip the exit listeners, and leave servers running.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.once(signal, () => process.exit(130));
