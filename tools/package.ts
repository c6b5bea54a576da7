// Writes simp-city.vsix in the project's root.
import { createVSIX } from '@vscode/vsce';
import { VSIX } from './paths';

void createVSIX({
  packagePath: VSIX,
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
});
