// Loads a module bundled, as it ships. Under tsx every use of an imported name calls a getter, which is several times slower.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT, scratchFolder } from './paths';

/** The exports of the module at this path from the repository's root. */
export function loadBundled<Exports>(path: string): Exports {
  const outfile = join(scratchFolder(), 'bundle.cjs');
  buildSync({ entryPoints: [join(ROOT, path)], outfile, bundle: true, platform: 'node', target: 'es2022' });
  return createRequire(__filename)(outfile) as Exports;
}
