import assert from 'node:assert/strict';
import { lt, minVersion, satisfies } from 'semver';
import { packages } from '../../../package-lock.json';
import { devDependencies, engines } from '../../../package.json';
import { DESKTOP_VERSION } from '../../../tools/vscode/programs';

describe('the tools’ versions', () => {
  // The newest packages behind ESLint's file cache want Node 22, so the lock file keeps earlier ones.
  it('lock only packages that accept the oldest supported Node', () => {
    const oldest = minVersion(engines.node);
    const refusing = Object.entries(packages).filter(
      ([, entry]) => !satisfies(oldest, entry.engines?.node ?? '*'),
    );
    assert.deepEqual(
      refusing.map(([path]) => path),
      [],
    );
  });

  it('download a supported desktop that @vscode/test-electron can start on macOS', () => {
    assert.ok(satisfies(DESKTOP_VERSION, engines.vscode));
    assert.ok(lt(DESKTOP_VERSION, '1.131.0') || satisfies(devDependencies['@vscode/test-electron'], '>=3.1'));
  });
});
