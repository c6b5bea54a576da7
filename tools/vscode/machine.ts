// What a machine has, and so which VS Code and which Chromium it gets. Nothing here installs or runs one.
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { SetUpError } from '../run-tool';

export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly isRoot: boolean;
  /** The text of /etc/os-release, or none. */
  readonly osRelease: string;
  /** The path of a program on the PATH, or of a file that is given by its whole path. */
  find(program: string): string | undefined;
}

export type EditorChoice =
  | { readonly kind: 'installed-server'; readonly path: string }
  | { readonly kind: 'conda'; readonly version: 'usual' | 'oldest' | 'newest'; readonly conda: string }
  | { readonly kind: 'download' };

export type ChromiumChoice =
  | { readonly kind: 'installed'; readonly path: string }
  | { readonly kind: 'debian'; readonly name: string }
  | { readonly kind: 'playwright'; readonly withLibraries: boolean };

const MAC_DESKTOP = '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code';

/** The path of a program, if it is on the PATH. */
export function onPath(name: string): string | undefined {
  const endings = process.platform === 'win32' ? ['.cmd', '.exe'] : [''];
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find(existsSync);
}

export const THIS_MACHINE: Machine = {
  platform: process.platform,
  env: process.env,
  isRoot: process.getuid?.() === 0,
  osRelease: existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '',
  find: (program) => (program.startsWith('/') ? [program].find(existsSync) : onPath(program)),
};

const findAll = (machine: Machine, ...programs: string[]): string[] =>
  programs.flatMap((program) => machine.find(program) ?? []);

const hasDisplay = ({ platform, env }: Machine): boolean =>
  platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);

/** Whether the system is this distribution, or is derived from it. */
const isLike = ({ osRelease }: Machine, name: string): boolean =>
  new RegExp(`^ID(_LIKE)?=.*\\b${name}\\b`, 'm').test(osRelease);

/** The `code` command of an installed desktop VS Code, if it can open a window. On Linux it refuses to run as root. */
export function installedDesktop(machine: Machine): string | undefined {
  if (!hasDisplay(machine) || (machine.platform === 'linux' && machine.isRoot)) return undefined;
  // A remote terminal has a stand-in of the same name.
  return findAll(machine, 'code', MAC_DESKTOP).find((path) => !path.includes('remote-cli'));
}

function download(machine: Machine, remedy: string): EditorChoice {
  if (hasDisplay(machine)) return { kind: 'download' };
  throw new SetUpError(`There is no display for desktop VS Code. ${remedy}`);
}

/** The VS Code that the tools provide for themselves. `SIMP_CITY_VSCODE` overrides the search. */
export function chooseEditor(machine: Machine): EditorChoice {
  const wanted = machine.env.SIMP_CITY_VSCODE;
  const [conda] = machine.platform === 'win32' ? [] : findAll(machine, 'micromamba', 'mamba', 'conda');
  if (wanted === 'desktop') return download(machine, 'Install xvfb, and run this under xvfb-run.');
  if (wanted === 'oldest' || wanted === 'newest') {
    if (conda) return { kind: 'conda', version: wanted, conda };
    throw new SetUpError(
      `The ${wanted} VS Code comes from conda-forge. Install micromamba, on Linux or macOS.`,
    );
  }
  if (wanted) throw new SetUpError(`SIMP_CITY_VSCODE is "${wanted}". It can be oldest, newest or desktop.`);

  const path = machine.find('code-server');
  if (path) return { kind: 'installed-server', path };
  // conda-forge does not build the server for every Mac, and every Mac can show the desktop.
  if (conda && machine.platform === 'linux') return { kind: 'conda', version: 'usual', conda };
  return download(machine, 'Install code-server or micromamba, to serve VS Code to a browser.');
}

/** The headless shell draws no window of its own, which halves the cost of a page. */
export function chooseChromium(machine: Machine, build: 'headless-shell' | 'full'): ChromiumChoice {
  const isUbuntu = isLike(machine, 'ubuntu');
  const canUseApt = machine.isRoot && (isUbuntu || isLike(machine, 'debian'));
  // Ubuntu's package is a stub that asks for a snap, which cannot be installed in a container.
  const whole = findAll(machine, 'chromium', ...(isUbuntu ? [] : ['chromium-browser']), 'google-chrome').find(
    (path) => !path.startsWith('/snap/'),
  );
  const name = build === 'full' ? 'chromium' : 'chromium-headless-shell';
  const path = machine.env.SIMP_CITY_CHROMIUM || (build === 'full' ? whole : machine.find(name));
  if (path) return { kind: 'installed', path };
  if (canUseApt && !isUbuntu) return { kind: 'debian', name };
  return whole ? { kind: 'installed', path: whole } : { kind: 'playwright', withLibraries: canUseApt };
}
