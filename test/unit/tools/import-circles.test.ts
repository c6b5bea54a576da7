import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Linter } from 'eslint';
import { parser } from 'typescript-eslint';
import rule from '../../../tools/lint/no-import-circle';
import { scratchFolder } from '../../../tools/paths';

/** What the rule says of a.ts among these files. */
function complaints(files) {
  const cwd = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const config = {
    files: ['*.ts'],
    languageOptions: { parser },
    plugins: { local: { rules: { rule } } },
    rules: { 'local/rule': 'error' },
  };
  return new Linter({ cwd })
    .verify(files['a.ts'], config, join(cwd, 'a.ts'))
    .map(({ line, message }) => `${line}: ${message.replaceAll('\\', '/')}`);
}

describe('the rule against import circles', () => {
  it('follows types, re-exports and folders, and names the chain at the import that starts it', () =>
    assert.deepEqual(
      complaints({
        'a.ts': "import './leaf';\nimport type { B } from './b';",
        'leaf.ts': '',
        'b.tsx': "import './leaf';\nexport * from './c';",
        'c/index.ts': "type A = import('../a').A;",
      }),
      ['2: This import closes a circle: a.ts → b.tsx → c/index.ts → a.ts.'],
    ));

  it('is not misled by a shared import, a comment, or a circle of other files', () =>
    assert.deepEqual(
      complaints({
        'a.ts': "import './b';\nimport './c';",
        'b.ts': "import './c';\n// import './a';",
        'c.ts': "import './b';",
      }),
      [],
    ));
});
