// Builds the extension into dist/, or with --engine the engine protocol's adapter into out/.
const esbuild = require('esbuild');

const common = { bundle: true, target: 'es2023', logLevel: 'warning' };

async function main() {
  await esbuild.build({
    ...common,
    entryPoints: ['tools/engine/main.ts'],
    outfile: 'out/engine.js',
    platform: 'node',
  });
}

main().catch(() => process.exit(1));
