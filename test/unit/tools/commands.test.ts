import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  command,
  downloadFlags,
  extensionHostsIn,
  forRunTests,
  listProcesses,
} from '../../../tools/vscode/commands';

describe('the commands for each desktop', () => {
  it('quote every word of a Windows batch file, and run it in a shell', () => {
    const args = ['--extensions-dir=C:\\My Games\\R&D', 'D:\\'];
    assert.deepEqual(command('win32', 'C:\\VS Code\\bin\\code.CMD', args), {
      file: '"C:\\VS Code\\bin\\code.CMD" "--extensions-dir=C:\\My Games\\R&D" "D:\\\\"',
      args: [],
      shell: true,
    });
  });

  it('run any other program with no shell and no quotes', () => {
    for (const [platform, file] of [
      ['win32', 'C:\\VS Code\\Code.exe'],
      ['darwin', '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code'],
      ['linux', '/opt/vs code/code.cmd'],
    ] as const)
      assert.deepEqual(command(platform, file, ['my game']), { file, args: ['my game'], shell: false });
  });

  it('quote the host tests’ paths on Windows alone', () => {
    assert.equal(forRunTests('win32', 'C:\\My Games'), '"C:\\My Games"');
    assert.equal(forRunTests('darwin', '/My Games'), '/My Games');
    assert.equal(forRunTests('linux', '/My Games'), '/My Games');
  });

  it('give a download its own profile, and turn its sandbox off on Linux alone', () => {
    const profile = { dataDir: 'my data', extensionsDir: 'my extensions' };
    const flags = ['--user-data-dir=my data', '--extensions-dir=my extensions', '--disable-updates'];
    assert.deepEqual(downloadFlags('linux', profile), [...flags, '--no-sandbox']);
    assert.deepEqual(downloadFlags('darwin', profile), flags);
    assert.deepEqual(downloadFlags('win32', profile), flags);
  });

  it('list processes with PowerShell on Windows, and with ps elsewhere', () => {
    const files = (['win32', 'darwin', 'linux'] as const).map((platform) => listProcesses(platform).file);
    assert.deepEqual(files, ['powershell.exe', 'ps', 'ps']);
  });

  it('list this process with its parent', () => {
    const { file, args } = listProcesses(process.platform);
    const listing = execFileSync(file, args, { encoding: 'utf8', maxBuffer: Infinity });
    assert.match(listing, new RegExp(`^ *${process.pid} +${process.ppid} +\\S`, 'm'));
  });
});

describe('finding extension hosts', () => {
  const NODE_SERVICE = '--type=utility --utility-sub-type=node.mojom.NodeService';
  const started = (...ids: number[]) =>
    ids.map((id) => `2026-12-25 12:00:00.000 [info] Extension host with pid ${id} started`).join('\n');

  it('takes a server’s descendants at any depth, and no other editor’s', () => {
    const listing = [
      '    7    30 node bootstrap-fork --type=extensionHost',
      '   20     1 node code-server',
      '   30    20 node entry',
      '   31    30 node bootstrap-fork --type=fileWatcher',
      '  200     1 node code-server',
      '  201   200 node bootstrap-fork --type=extensionHost',
    ];
    assert.deepEqual(extensionHostsIn(listing.join('\n'), 20, started(7, 201)), [7]);
  });

  it('reads a Windows listing, where some processes show no command line', () => {
    const listing = [
      '0 0 ',
      '900 4 "C:\\VS Code\\Code.exe"',
      '904 900 ',
      '908 900 "C:\\VS Code\\Code.exe" --type=utility --utility-sub-type=node.mojom.NodeService',
    ];
    assert.deepEqual(extensionHostsIn(listing.join('\r\n'), 900, started(908)), [908]);
  });

  it('leaves a desktop’s other Node services, such as the shared process', () => {
    const listing = ['50 1 code', ...[51, 52, 53, 54].map((id) => `${id} 50 code ${NODE_SERVICE}`)].join(
      '\n',
    );
    assert.deepEqual(extensionHostsIn(listing, 50, started(52, 54)), [52, 54]);
    assert.deepEqual(extensionHostsIn(listing, 50, ''), []);
  });

  it('leaves a logged id whose host has ended, even if another program has it now', () => {
    const listing = ['50 1 code', '52 50 code --type=renderer', `53 1 code ${NODE_SERVICE}`].join('\n');
    assert.deepEqual(extensionHostsIn(listing, 50, started(51, 52, 53)), []);
  });
});
