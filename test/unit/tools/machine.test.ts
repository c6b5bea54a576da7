import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { SetUpError } from '../../../tools/run-tool';
import { chooseChromium, chooseEditor, installedDesktop } from '../../../tools/vscode/machine';

const DEBIAN = 'NAME="Debian GNU/Linux"\nID=debian\n';
const UBUNTU = 'NAME="Ubuntu"\nID=ubuntu\nID_LIKE=debian\n';
const POP = 'ID=pop\nID_LIKE="ubuntu debian"\n';
const SCREEN = { DISPLAY: ':0' };
const [CODE, CONDA, SERVER] = ['/usr/bin/code', '/opt/bin/conda', '/usr/bin/code-server'];

const machine = ({ has = [], ...rest } = {}) => ({
  platform: 'linux',
  env: {},
  isRoot: false,
  osRelease: '',
  find: (program) => has.find((path) => path === program || basename(path) === program),
  ...rest,
});

describe('the installed VS Code that npm start opens', () => {
  const app = '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code';
  for (const [title, facts, expected] of [
    ['is the one on the PATH', { has: [CODE], env: SCREEN }, CODE],
    ['is found under Wayland', { has: [CODE], env: { WAYLAND_DISPLAY: 'wayland-0' } }, CODE],
    ['is found on a Mac', { platform: 'darwin', find: (path) => (path === app ? app : undefined) }, app],
    ['is none on Linux with no display', { has: [CODE] }, undefined],
    ['is none for root on Linux', { has: [CODE], env: SCREEN, isRoot: true }, undefined],
    ['is never a remote terminal’s stand-in', { has: ['/srv/remote-cli/code'], env: SCREEN }, undefined],
  ])
    it(title, () => assert.equal(installedDesktop(machine(facts)), expected));
});

describe('the VS Code that the tools provide', () => {
  const download = { kind: 'download' };
  const conda = (version) => ({ kind: 'conda', version, conda: CONDA });
  const asked = (choice, more = {}) => ({ SIMP_CITY_VSCODE: choice, ...more });

  for (const [title, facts, expected] of [
    ['an installed server first', { has: [CONDA, SERVER] }, { kind: 'installed-server', path: SERVER }],
    ['conda-forge’s server on Linux', { has: [CONDA] }, conda('usual')],
    ['a download on a Mac, even with conda', { platform: 'darwin', has: [CONDA] }, download],
    ['a download on Windows, even with conda', { platform: 'win32', has: [CONDA] }, download],
    ['a download on a Linux desktop with no conda', { env: SCREEN }, download],
    ['the desktop on request', { has: [CONDA, SERVER], env: asked('desktop', SCREEN) }, download],
    ['the oldest on request', { has: [CONDA, SERVER], env: asked('oldest') }, conda('oldest')],
    ['the newest on request', { has: [CONDA], env: asked('newest') }, conda('newest')],
  ])
    it(`is ${title}`, () => assert.deepEqual(chooseEditor(machine(facts)), expected));

  for (const [title, facts, remedy] of [
    ['Linux with no display and no conda', { has: [CODE] }, /Install code-server or micromamba/],
    ['the desktop with no display', { has: [CONDA], env: asked('desktop') }, /Install xvfb/],
    ['the oldest with no conda', { has: [SERVER], env: asked('oldest') }, /Install micromamba/],
    ['the newest on Windows', { platform: 'win32', has: [CONDA], env: asked('newest') }, /Linux or macOS/],
    ['an unknown choice', { env: asked('latest') }, /is "latest". It can be oldest, newest or desktop/],
  ])
    it(`stops with one line for ${title}`, () =>
      assert.throws(
        () => chooseEditor(machine(facts)),
        (error) => error instanceof SetUpError && remedy.test(error.message) && !error.message.includes('\n'),
      ));
});

describe('the Chromium for the tests', () => {
  const [shell, whole, stub] = ['-headless-shell', '', '-browser'].map((end) => `/usr/bin/chromium${end}`);
  const chrome = '/usr/bin/google-chrome';
  const installed = (path) => ({ kind: 'installed', path });
  const playwright = (withLibraries) => ({ kind: 'playwright', withLibraries });
  const root = (osRelease, ...has) => ({ isRoot: true, osRelease, has });

  for (const [title, facts, expected] of [
    ['the one that is named', { has: [shell], env: { SIMP_CITY_CHROMIUM: '/my' } }, installed('/my')],
    ['the headless shell before the whole browser', root(DEBIAN, whole, shell), installed(shell)],
    ['Debian’s for root', root(DEBIAN, whole), { kind: 'debian', name: 'chromium-headless-shell' }],
    ['the whole browser for others', { osRelease: DEBIAN, has: [whole] }, installed(whole)],
    ['Playwright’s, with its libraries, for root on Ubuntu', root(UBUNTU), playwright(true)],
    ['the same on a system derived from Ubuntu', root(POP), playwright(true)],
    ['never Ubuntu’s stub or snap', root(UBUNTU, stub, '/snap/bin/chromium'), playwright(true)],
    ['Chrome, where Ubuntu has it', root(UBUNTU, stub, chrome), installed(chrome)],
    ['Fedora’s, which has the stub’s name', root('ID=fedora\n', stub), installed(stub)],
    ['Playwright’s on a Mac', { platform: 'darwin' }, playwright(false)],
  ])
    it(`is ${title}`, () => assert.deepEqual(chooseChromium(machine(facts), 'headless-shell'), expected));

  it('is the whole browser for timings', () => {
    assert.deepEqual(chooseChromium(machine(root(DEBIAN, shell, whole)), 'full'), installed(whole));
    assert.deepEqual(chooseChromium(machine(root(DEBIAN, shell)), 'full'), {
      kind: 'debian',
      name: 'chromium',
    });
  });
});
