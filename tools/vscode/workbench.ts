// Working the VS Code window as a person would.
import type { FrameLocator, Locator, Page } from 'playwright-core';

/** Waits until the window takes commands. */
export async function whenReady(page: Page): Promise<void> {
  await page.locator('.monaco-workbench .statusbar-item').first().waitFor({ timeout: 60_000 });
}

/** Opens the palette on a command's title, and waits until that command is the one chosen. */
export async function chooseCommand(page: Page, title: string): Promise<void> {
  const input = page.locator('.quick-input-box input');
  const entry = (row: string): Locator =>
    page
      .locator(`.quick-input-list ${row} .label-name`)
      .filter({ hasText: new RegExp(`^${title.replace(/[.()]/g, '\\$&')}$`) });
  // Just after start-up the extension's commands are not listed yet, and the list does not refresh by itself.
  // The first waits are short, since every editor meets this once.
  for (let attempt = 1; ; attempt++) {
    try {
      await page.keyboard.press('F1');
      await input.fill(`>${title}`, { timeout: 3000 });
      await entry('.monaco-list-row')
        .first()
        .waitFor({ timeout: 600 * attempt });
      for (let row = 0; row < 10 && !(await entry('.focused').isVisible()); row++)
        await page.keyboard.press('ArrowDown');
      return await entry('.focused').waitFor({ timeout: 3000 });
    } catch (error) {
      if (attempt === 10) throw error;
      if (await input.isVisible()) await page.keyboard.press('Escape');
    }
  }
}

/** Runs a command from the palette. */
export async function runCommand(page: Page, title: string): Promise<void> {
  await chooseCommand(page, title);
  await page.keyboard.press('Enter');
}

/** The page inside the webview that is showing. */
export function webviewOf(page: Page): FrameLocator {
  return page.frameLocator('iframe.webview.ready:visible').frameLocator('#active-frame');
}

/** One of VS Code's own themes for each kind that a webview is told of. */
export const THEMES = {
  light: 'Light Modern',
  'high-contrast': 'Dark High Contrast',
  'high-contrast-light': 'Light High Contrast',
  dark: 'Dark Modern',
};

/** Picks a theme, with the editor's tab still in view. */
export async function chooseTheme(page: Page, name: string): Promise<void> {
  await runCommand(page, 'Preferences: Color Theme');
  await page.getByPlaceholder(/Select Color Theme/).fill(name);
  await page
    .locator('.quick-input-list .label-name')
    .filter({ hasText: new RegExp(`^${name}$`) })
    .click();
}
