// Runs test/host inside a real extension host, through @vscode/test-electron.
import { join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { ROOT, scratchFolder } from './paths';
import { runTool } from './run-tool';
import { forRunTests, profileFlags } from './vscode/commands';
import { downloadDesktop, provideServer } from './vscode/programs';

async function main(): Promise<void> {
  const outdir = join(ROOT, 'out', 'host');
  await build({
    entryPoints: ['test/host/index.ts', 'test/host/*.test.ts'],
    outdir,
    bundle: true,
    platform: 'node',
    // Mocha is bundled too, as it requires ES modules, which the oldest VS Code's Node cannot do.
    external: ['vscode'],
    logOverride: { 'require-resolve-not-external': 'silent' },
  });
  const word = (text: string): string => forRunTests(process.platform, text);
  const profile = { dataDir: scratchFolder(), extensionsDir: scratchFolder() };
  await runTests({
    vscodeExecutablePath: provideServer()
      ? join(__dirname, 'vscode', 'host-launcher.js')
      : await downloadDesktop(),
    extensionDevelopmentPath: word(ROOT),
    extensionTestsPath: word(join(outdir, 'index.js')),
    launchArgs: [scratchFolder(), ...profileFlags(profile)].map(word),
    // Otherwise it misses the quoted profile flags, and adds its own.
    reuseMachineInstall: true,
  });
}

runTool(main);
