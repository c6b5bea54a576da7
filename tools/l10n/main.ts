// Brings each translation level with the English: stale messages go, and new ones are added empty.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths';
import {
  bundlePath,
  extractMessages,
  languageTags,
  manifestPath,
  readMessages,
  type Messages,
} from './messages';

function update(path: string, english: Messages): void {
  const old = existsSync(join(ROOT, path)) ? readMessages(path) : {};
  const entries = Object.keys(english).map((key) => [key, old[key] ?? '']);
  writeFileSync(join(ROOT, path), `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
  console.log(`${path}: ${entries.filter(([, text]) => !text).length} of ${entries.length} to translate`);
}

const source = extractMessages();
// An argument adds a language.
for (const tag of new Set([...languageTags(), ...process.argv.slice(2)])) {
  update(bundlePath(tag), source);
  update(manifestPath(tag), readMessages('package.nls.json'));
}
