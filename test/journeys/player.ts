// A person at a real VS Code with the packaged extension installed.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';
import { DOUBLE_PRESS_MS } from '../../src/webview/input/interpreter';
import { ROOT, scratchFolder, VSIX } from '../../tools/paths';
import { installExtensions, launchEditor, QUIET_SETTINGS, type Editor } from '../../tools/vscode/editor';
import { packageExtension } from '../../tools/vscode/package-extension';
import { runCommand, webviewOf, whenReady } from '../../tools/vscode/workbench';
import { eventually, PATIENCE_MS } from '../support/eventually';
import { catchUpOnEarlierCases } from './in-order';

/** VS Code acknowledges a write before it is on disk. The promise is that a move older than this is safe. */
export const SETTLING_MS = 1000;

let extensionsDir: Promise<string> | undefined;

export class Player {
  page!: Page;
  editor!: Editor;
  folder: string | undefined;
  extensionsDir!: string;
  /** Policy violations and errors from our own page. */
  readonly complaints: string[] = [];
  private settings = {};

  /** `companions` are folders beside this file, each another extension to install. */
  async arrive({ settings = {}, isRestricted = false, hasFolder = true, companions = [] } = {}) {
    // Without a GPU, animations cost more than the rest of a move. The journeys that look at them turn them on.
    this.settings = { 'workbench.colorTheme': 'Dark Modern', 'workbench.reduceMotion': 'on', ...settings };
    this.extensionsDir = await (companions.length > 0
      ? installExtensions(VSIX, ...companions.map((name) => packageExtension(join(__dirname, name))))
      : (extensionsDir ??= installExtensions(VSIX)));
    this.editor = await launchEditor({
      extensionsDir: this.extensionsDir,
      settings: this.settings,
      isRestricted,
    });
    this.folder = hasFolder ? join(scratchFolder(), 'my-project') : undefined;
    if (this.folder) mkdirSync(this.folder);
    await this.openWindow();
    if (hasFolder) await this.run('View: Close Primary Side Bar');
    return this;
  }

  async openWindow() {
    this.page = await this.editor.openWindow(this.folder);
    this.page.setDefaultTimeout(PATIENCE_MS);
    this.page.on('console', (message) => {
      const isOurs =
        /dist\/webview/.test(message.location().url) ||
        /Content Security Policy.*'nonce-[0-9a-f]{8}-/.test(message.text());
      if (isOurs && message.type() === 'error') this.complaints.push(message.text());
    });
    await whenReady(this.page);
  }

  /** The same person in another window, on a folder of its own. */
  async secondWindow() {
    const other = Object.assign(new Player(), { editor: this.editor, folder: scratchFolder() });
    await other.openWindow();
    return other;
  }

  async reload() {
    await pause(SETTLING_MS);
    await Promise.all([this.page.waitForEvent('load'), this.run('Developer: Reload Window')]);
    await whenReady(this.page);
  }

  async restart() {
    await pause(SETTLING_MS);
    await this.page.goto('about:blank');
    await this.page.close();
    await this.openWindow();
  }

  /** Replaces the settings that were changed since arriving, by editing their file. */
  async set(settings: object) {
    await this.run('Preferences: Open User Settings (JSON)');
    const lines = this.page.locator('.monaco-editor[data-uri$="settings.json"] .view-lines');
    await lines.click();
    await this.page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      JSON.stringify({ ...QUIET_SETTINGS, ...this.settings, ...settings }),
    );
    await this.press('ControlOrMeta+a', 'ControlOrMeta+v');
    await this.page.locator('.tab.dirty').waitFor();
    await this.press('ControlOrMeta+s');
    await this.page.locator('.tab.dirty').waitFor({ state: 'detached' });
    await this.run('View: Close Editor');
  }

  /** Sizes the window so that the game's pane is this large. */
  async resizePane(width: number, height: number) {
    await eventually(async () => {
      const [now, window] = [await this.paneSize(), this.page.viewportSize()];
      await this.page.setViewportSize({
        width: window.width + width - now.width,
        height: window.height + height - now.height,
      });
      await pause(100);
      assert.deepEqual(await this.paneSize(), { width, height });
    });
  }

  paneSize() {
    return this.ui.locator('body').evaluate(() => ({ width: innerWidth, height: innerHeight }));
  }

  /** Picks a theme with the game's tab in view. */
  async chooseTheme(name: string) {
    await this.run('Preferences: Color Theme');
    await this.page.getByPlaceholder(/Select Color Theme/).fill(name);
    await this.page
      .locator('.quick-input-list .label-name')
      .filter({ hasText: new RegExp(`^${name}$`) })
      .click();
  }

  get ui() {
    return webviewOf(this.page);
  }

  get statusBar() {
    return this.page.locator('.statusbar-item[id$="simpCity.status"]');
  }

  get tabs() {
    return this.page.getByRole('tab', { name: /^Simp City/ });
  }

  run(title: string) {
    return runCommand(this.page, title);
  }

  /** Runs one of the game's commands, and waits until the page has the keyboard. */
  async open(title: string, expected: string | RegExp) {
    const isOnShow = (await this.page.locator('iframe.webview.ready:visible').count()) > 0;
    const wasSeen = isOnShow && matches(await this.text().catch(() => ''), expected);
    await this.run(`Simp City: ${title}`);
    // Then nothing shows that the command has run, and VS Code drops keys while it hands the focus over.
    if (wasSeen) await pause(SETTLING_MS);
    await this.sees(expected);
    await this.hasKeyboard();
  }

  /** Starts a classic game, dropping whatever was running. */
  async newCity() {
    await this.open('New Game', /Turn 1 of 16|unsaved moves/);
    await this.agreeIfAsked('Turn 1 of 16');
  }

  async agreeIfAsked(expected: string | RegExp) {
    const dialog = this.ui.getByRole('dialog');
    await eventually(async () => {
      if (await dialog.isVisible()) {
        await dialog.getByRole('button').first().click();
        await dialog.waitFor({ state: 'hidden' });
      }
      assert.ok(matches(await this.text(), expected) && !(await dialog.isVisible()), `Expected ${expected}`);
    });
  }

  /** Reads a question or a hand-over, and only then presses the key, as the game asks of a player. */
  async answer(expected: string | RegExp, key = 'Enter') {
    await this.sees(expected);
    await pause(DOUBLE_PRESS_MS);
    await this.press(key);
  }

  hasKeyboard() {
    return eventually(async () =>
      assert.ok(
        await this.ui
          .locator('body')
          .evaluate((body) => document.hasFocus() && document.activeElement !== body),
      ),
    );
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Types with no pause; a newline is Enter. */
  type(text: string) {
    return this.page.keyboard.type(text);
  }

  button(name: string | RegExp) {
    return this.ui.locator('vscode-button, button.offer, button.link').filter({ hasText: name });
  }

  cell(grid: string, square: string) {
    return this.ui.getByRole('grid', { name: grid }).locator(`[aria-label^="${square},"]`);
  }

  labels(grid: string) {
    return this.ui
      .getByRole('grid', { name: grid })
      .locator('[role=gridcell]')
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ''));
  }

  async text() {
    return (await this.ui.locator('body').innerText({ timeout: 2000 })).replace(/\s+/g, ' ');
  }

  sees(expected: string | RegExp) {
    return eventually(async () => {
      const text = await this.text();
      assert.ok(matches(text, expected), `Expected ${expected} in: ${text}`);
      return text;
    });
  }

  async doesNotSee(unwanted: string | RegExp) {
    const text = await this.text();
    assert.ok(!matches(text, unwanted), `Did not expect ${unwanted} in: ${text}`);
  }

  reads(element: Locator, expected: RegExp) {
    return eventually(async () => assert.match(await element.innerText({ timeout: 2000 }), expected));
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Checks the page with axe, and that it does not scroll sideways. */
  async isAccessible() {
    const body = this.ui.locator('body');
    await this.stillness();
    await body.evaluate(
      (_, source) => void ('axe' in window || window.eval(source)),
      readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'),
    );
    const violations = await body.evaluate(async () => {
      const { violations } = await window.axe.run(document, { iframes: false, preload: false });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
      );
    });
    assert.deepEqual(violations, []);
    assert.equal(
      await body.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
      0,
      'scrolls sideways',
    );
  }

  /** What would need scrolling: the page, or any of these parts, which must each be whole and in view. */
  misfits(parts = '.board-frame, .panel, .review-card, .message-line, header') {
    return this.ui.locator('body').evaluate(
      (_, selector) =>
        [document.documentElement, ...document.querySelectorAll(selector)].flatMap((part) => {
          const { left, top, right, bottom } = part.getBoundingClientRect();
          const isOutside = left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
          const excess = [part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight];
          return isOutside || Math.max(...excess) > 1 ? `${part.className || part.tagName} by ${excess}` : [];
        }),
      parts,
    );
  }

  /** With `npm run screenshots`, replaces a picture in the docs, and perhaps one in the walkthrough. */
  async shot(name: string, walkthroughStep?: string) {
    if (!process.env.SIMP_CITY_SCREENSHOTS) return;
    await this.stillness();
    await this.page.screenshot({ path: join(ROOT, 'docs', 'screenshots', `${name}.png`) });
    if (walkthroughStep)
      await this.ui
        .locator('.shell')
        .screenshot({ path: join(ROOT, 'media', 'walkthrough', `${walkthroughStep}.png`) });
  }

  /** With `npm run screenshots`, keeps a picture of the pane in out/screens, to be looked over but not published. */
  async glance(name: string) {
    if (!process.env.SIMP_CITY_SCREENSHOTS) return;
    await this.stillness();
    const clip = await this.page.locator('iframe.webview.ready:visible').boundingBox();
    await this.page.screenshot({
      clip,
      path: join(ROOT, 'out', 'screens', `${name.replace(/\W+/g, '-')}.png`),
    });
  }

  stillness() {
    return this.ui
      .locator('body')
      .evaluate(() =>
        Promise.allSettled(document.getAnimations().map(({ finished }) => finished)).then(() => {}),
      );
  }
}

function matches(text: string, expected: string | RegExp) {
  return typeof expected === 'string' ? text.includes(expected) : expected.test(text);
}

/** Gives the surrounding `describe` a player with a fresh profile, whose page must raise no error. */
export function usePlayer({ areCasesIndependent = false, ...options } = {}) {
  const player = new Player();
  before(() => player.arrive(options));
  if (!areCasesIndependent) catchUpOnEarlierCases();
  afterEach(async function () {
    if (this.currentTest?.state === 'failed') {
      const path = join(ROOT, 'out', 'failures', `${this.currentTest.title.replace(/\W+/g, '-')}.png`);
      mkdirSync(dirname(path), { recursive: true });
      await player.page.screenshot({ path });
    }
    assert.deepEqual(player.complaints.splice(0), []);
    assert.equal(await player.page.getByText('Something went wrong').count(), 0);
  });
  after(() => player.editor?.close());
  return player;
}
