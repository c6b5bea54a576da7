// The programs that the check of other browsers needs, and the Debian packages that have them.
import { onPath } from '../vscode/machine';

const COMMON = { Xvfb: 'xvfb', xdotool: 'xdotool', xclip: 'xclip', unshare: 'util-linux', ip: 'iproute2' };
const BY_BROWSER = {
  firefox: { 'firefox-esr': 'firefox-esr' },
  webkit: { WebKitWebDriver: 'webkit2gtk-driver' },
};

/** Throws, naming every package that is missing for these browsers. */
export function requirePrograms(browsers: readonly (keyof typeof BY_BROWSER)[]): void {
  const missing = [...browsers.map((name) => BY_BROWSER[name]), COMMON]
    .flatMap((packages) => Object.entries(packages))
    .flatMap(([program, debianPackage]) => (onPath(program) ? [] : debianPackage));
  if (missing.length > 0)
    throw new Error(`Some Debian packages are missing. Run: sudo apt-get install ${missing.join(' ')}`);
}
