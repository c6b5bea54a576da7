// Installs VS Code servers into the cache: two from conda-forge, and the newest from its makers' npm package.
import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CACHE } from '../paths';
import { SetUpError } from '../run-tool';

export interface Server {
  readonly name: 'code-server' | 'openvscode-server';
  readonly path: string;
}

const ON_CONDA_FORGE = { 'code-server': '4.114.0', 'openvscode-server': '1.96.0' };
const NEWEST = { version: '4.139.1', node: '24' };

/** Runs an installer, and gives the remedy if it fails. Standard output is left to the tool that asked. */
export function install(
  program: string,
  args: string[],
  remedy: string,
  options: SpawnSyncOptions = {},
): void {
  if (spawnSync(program, args, { stdio: ['ignore', 2, 2], ...options }).status !== 0)
    throw new SetUpError(`The install failed. ${remedy}`);
}

/** Makes a conda environment and completes it, unless that is done. */
function provide(
  conda: string,
  name: Server['name'],
  version: string,
  condaPackage: string,
  complete?: (prefix: string) => void,
): Server {
  const prefix = join(CACHE, `${name}-${version}`);
  const completed = join(prefix, '.installed');
  if (!existsSync(completed)) {
    console.error(`Installing ${name} ${version} into ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    mkdirSync(CACHE, { recursive: true });
    install(
      conda,
      ['create', '-yq', '-p', prefix, '--override-channels', '-c', 'conda-forge', condaPackage],
      `conda-forge gave no ${condaPackage} for this machine. Install code-server, or set SIMP_CITY_VSCODE=desktop.`,
    );
    complete?.(prefix);
    writeFileSync(completed, '');
  }
  return { name, path: join(prefix, 'bin', name) };
}

/** conda-forge's build of a server, installed on first use. */
export function fromCondaForge(conda: string, name: Server['name']): Server {
  return provide(conda, name, ON_CONDA_FORGE[name], `${name}=${ON_CONDA_FORGE[name]}`);
}

/** A code-server newer than conda-forge's, installed on first use. That takes minutes, and a C++ compiler. */
export function newestServer(conda: string): Server {
  return provide(conda, 'code-server', NEWEST.version, `nodejs=${NEWEST.node}`, (prefix) => {
    const env = {
      ...process.env,
      PATH: join(prefix, 'bin') + delimiter + process.env.PATH,
      // Native modules are compiled against this Node's own headers, so none are downloaded.
      npm_config_nodedir: prefix,
      CPATH: join(prefix, 'include'),
    };
    const remedy = 'Check the network, and install a C++ compiler, make and Python.';
    const npm = (cwd: string, ...args: string[]): void =>
      install('nice', ['-n', '15', 'npm', ...args, '--no-audit', '--no-fund'], remedy, { cwd, env });
    const vscode = join(prefix, 'lib', 'node_modules', 'code-server', 'lib', 'vscode');

    npm(prefix, 'install', '-g', '--prefix', prefix, '--ignore-scripts', `code-server@${NEWEST.version}`);
    for (const folder of [vscode, join(vscode, 'extensions')])
      npm(folder, 'install', '--omit=dev', '--ignore-scripts');
    // The only native modules that the tests need.
    npm(vscode, 'rebuild', '@vscode/spdlog', '@vscode/native-watchdog');
  });
}
