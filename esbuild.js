// Builds the extension into dist/. With --engine, builds the engine protocol's adapter into out/ instead.
const { renameSync } = require('node:fs');
const esbuild = require('esbuild');
const { buildSolver } = require('./tools/build-solver');

const common = { bundle: true, target: 'es2022', logLevel: 'warning' };
const shipped = { ...common, minify: true, sourcemap: true, legalComments: 'none' };

function buildExtension() {
  const host = { ...shipped, format: 'cjs', external: ['vscode'] };
  return Promise.all([
    esbuild.build({
      ...host,
      platform: 'node',
      entryPoints: ['src/extension/vscode/node/extension.ts', 'src/extension/vscode/create-app.ts'],
      entryNames: '[name]',
      outdir: 'dist/node',
    }),
    esbuild.build({
      ...host,
      platform: 'browser',
      entryPoints: ['src/extension/vscode/web/extension.ts'],
      outdir: 'dist/web',
    }),
    esbuild.build({
      ...shipped,
      platform: 'node',
      entryPoints: ['src/extension/vscode/node/worker.ts'],
      outdir: 'dist/node',
    }),
    esbuild.build({ ...shipped, entryPoints: ['src/extension/vscode/web/worker.ts'], outdir: 'dist/web' }),
    esbuild.build({
      ...shipped,
      entryPoints: ['src/webview/main.tsx'],
      outdir: 'dist/webview',
      // Naming Safari adds the prefixes that its CSS needs. It has \p{…}, which esbuild would otherwise rewrite.
      target: [common.target, 'safari18'],
      supported: { 'regexp-unicode-property-escapes': true },
      loader: { '.svg': 'dataurl' },
    }),
  ]);
}

async function buildEngine() {
  // Renamed into place, so that two engines starting at once never read half a file.
  const outfile = `out/engine.${process.pid}.js`;
  await esbuild.build({ ...common, platform: 'node', entryPoints: ['tools/engine/main.ts'], outfile });
  renameSync(outfile, 'out/engine.js');
}

Promise.all([buildSolver(), process.argv.includes('--engine') ? buildEngine() : buildExtension()]).catch(
  (error) => {
    console.error(error.message);
    process.exit(1);
  },
);
