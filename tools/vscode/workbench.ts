// Working the VS Code window as a person would.
import type { FrameLocator, Locator, Page } from 'playwright-core';

/** Waits until the window takes commands. */
export async function whenReady(page: Page): Promise<void> {
  await page.locator('.monaco-workbench .statusbar-item').first().waitFor({ timeout: 60_000 });
}

/** Opens the palette on a command's title, and waits until that command is the one chosen. */
export async function chooseCommand(page: Page, title: string): Promise<void> {
  const input = page.locator('.quick-input-box input');
  // Only rows that answer what was typed have a highlight, so the list from before it is never acted on.
  const entry = (row: string): Locator =>
    page
      .locator(`.quick-input-list ${row} .label-name:has(.highlight)`)
      .filter({ hasText: new RegExp(`^${title.replace(/[.()]/g, '\\$&')}$`) });
  // Just after start-up the extension's commands are not listed yet, and only typing refreshes the list.
  // The first waits are short, since every editor meets this once.
  for (let attempt = 1; ; attempt++) {
    try {
      // F1 opens the palette or leaves it open, so an attempt need not know how the last one ended.
      await page.keyboard.press('F1');
      if (attempt > 1) await input.fill('>', { timeout: 3000 });
      await input.fill(`>${title}`, { timeout: 3000 });
      await entry('.monaco-list-row')
        .first()
        .waitFor({ timeout: 600 * attempt });
      for (let row = 0; row < 10 && !(await entry('.focused').isVisible()); row++)
        await input.press('ArrowDown', { timeout: 3000 });
      return await entry('.focused').waitFor({ timeout: 3000 });
    } catch (error) {
      if (attempt === 10) throw error;
    }
  }
}

/** Presses a button if it is on show. It looks and presses in one step, as the button may go at any moment. */
export function pressIfShown(button: Locator): Promise<void> {
  return button.evaluateAll((found: HTMLElement[]) => found.find((each) => each.checkVisibility())?.click());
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
