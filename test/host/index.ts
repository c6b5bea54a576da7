// What VS Code calls to run the host tests.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Mocha } from 'mocha';

export async function run() {
  const mocha = new Mocha({
    timeout: 60_000,
    failZero: true,
    forbidPending: true,
    forbidOnly: true,
    color: false,
  });
  for (const file of readdirSync(__dirname))
    if (file.endsWith('.test.js')) mocha.addFile(join(__dirname, file));
  const failures = await new Promise((resolve) => mocha.run(resolve));
  if (failures) throw new Error(`${failures} host tests failed.`);
}
