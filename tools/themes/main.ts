// npm run themes: records what a real VS Code gives a webview in each kind of theme, for the page tests.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratchFolder, VSIX } from '../paths';
import { installExtensions, launchEditor } from '../vscode/editor';
import { chooseTheme, runCommand, THEMES, webviewOf, whenReady } from '../vscode/workbench';

const OUTPUT = join(ROOT, 'test', 'fixtures', 'themes.json');

async function main(): Promise<void> {
  const editor = await launchEditor({ extensionsDir: await installExtensions(VSIX) });
  const page = await editor.openWindow(scratchFolder());
  await whenReady(page);
  await runCommand(page, 'Simp City: Main Menu');
  const themes: Record<string, unknown> = {};
  for (const [kind, name] of Object.entries(THEMES)) {
    await chooseTheme(page, name);
    themes[kind] = await webviewOf(page)
      .locator(`body[data-vscode-theme-name="${name}"]`)
      .evaluate((body) => ({
        classes: [...body.classList].filter((each) => /^vscode-(light|dark|high)/.test(each)).join(' '),
        variables: document.documentElement.style.cssText,
      }));
  }
  await editor.close();
  writeFileSync(OUTPUT, `${JSON.stringify(themes, null, 2)}\n`);
  console.log(`Wrote ${OUTPUT}.`);
}

main().catch((error: unknown) => {
  console.error(error);
  process.exit(1);
});
