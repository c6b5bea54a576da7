// A person in front of the game's page, wherever it is shown: in plain Chromium, or in a real VS Code.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FrameLocator, Locator, Page } from 'playwright-core';
import { ROOT } from '../../tools/paths';
import { eventually } from './eventually';

type Expected = string | RegExp;

/** The day on which a case is played, unless it chooses another. It starts at noon, far from midnight. */
export const TODAY = '2026-12-25';

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

const matches = (text: string, expected: Expected) =>
  typeof expected === 'string' ? text.includes(expected) : expected.test(text);

const fileName = (title: string) => `${title.replace(/\W+/g, '-')}.png`;

export abstract class Player {
  page!: Page;
  /** Policy violations and errors. Any that a case leaves here fail it. */
  readonly complaints: string[] = [];

  /** The game's own document. */
  abstract get ui(): Page | FrameLocator;

  /** Runs one of the game's commands by its title, and waits until the page shows this and has the keyboard. */
  abstract open(title: string, expected: Expected): Promise<void>;

  get body() {
    return this.ui.locator('body');
  }

  get dialog() {
    return this.ui.locator('dialog[open]');
  }

  /** Starts a classic game, dropping whatever was running. */
  async newCity() {
    await this.open('New Game', /Turn 1 of 16|unsaved moves/);
    await this.agreeIfAsked('Turn 1 of 16');
  }

  /** Opens the Statistics tab of Records. */
  async opensStatistics(expected: Expected) {
    await this.open('High Scores', 'Statistics');
    await this.press('a');
    await this.sees(expected);
  }

  async agreeIfAsked(expected: Expected) {
    await eventually(async () => {
      if (await this.dialog.isVisible()) {
        // The question may close, or give way to another, at any moment. Then these give up, and it looks again.
        await this.dialog.getByRole('button').first().click({ timeout: 3000 });
        await this.dialog.waitFor({ state: 'hidden', timeout: 3000 });
      }
      const text = await this.text();
      assert.ok(matches(text, expected), `Expected ${expected} in: ${text}`);
      assert.ok(!(await this.dialog.isVisible()), `Expected no question in: ${text}`);
    });
  }

  /** Reads a question or a hand-over, and only then presses the key, as the game asks of a player. */
  async answer(expected: Expected, key?: string) {
    await this.sees(expected);
    await this.takesALook();
    await this.press(key ?? ((await this.dialog.isVisible()) ? 'y' : 'Enter'));
  }

  /** Waits until what is on show has been painted, and takes keys. */
  async takesALook() {
    await this.ui.locator('body:not([aria-busy=true])').waitFor({ state: 'attached' });
    await this.nextFrames();
  }

  /** Some parts, such as the buildings' rows, follow a move by a frame or two. */
  nextFrames() {
    return this.body.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  hasKeyboard() {
    return eventually(async () =>
      assert.ok(
        await this.body.evaluate((body) => document.hasFocus() && document.activeElement !== body),
        'The page does not have the keyboard.',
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

  button(name: Expected) {
    return this.ui
      .locator('vscode-button, button.offer, button.link, button.team-row')
      .filter({ hasText: name });
  }

  /** Found by attribute, as a search by role is slow on a page with two hundred squares. */
  grid(name: string) {
    return this.ui.locator(`[role=grid][aria-label*="${name}"]`);
  }

  cell(grid: string, square: string) {
    return this.grid(grid).locator(`[aria-label^="${square},"]`);
  }

  labels(grid: string) {
    return this.grid(grid)
      .locator('[role=gridcell]')
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ''));
  }

  async text() {
    return (await this.body.innerText({ timeout: 2000 })).replace(/\s+/g, ' ');
  }

  /** Waits for some text. What must be absent is looked for in that same drawing, never in an earlier one. */
  async sees(expected: Expected, { without }: { without?: Expected } = {}) {
    const seen = await eventually(async () => {
      const text = await this.text();
      assert.ok(matches(text, expected), `Expected ${expected} in: ${text}`);
      return text;
    });
    if (without) assert.ok(!matches(seen, without), `Did not expect ${without} in: ${seen}`);
    return seen;
  }

  reads(element: Locator, expected: RegExp) {
    return eventually(async () => assert.match(await element.innerText({ timeout: 2000 }), expected));
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Checks the page with axe, and that it does not scroll sideways. */
  async isAccessible() {
    await this.stillness();
    if (!(await this.body.evaluate(() => 'axe' in window)))
      await this.body.evaluate((_, source) => void window.eval(source), AXE);
    const violations = await this.body.evaluate(async () => {
      const options = { iframes: false, preload: false, resultTypes: ['violations'] };
      return (await window.axe.run(document, options)).violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
      );
    });
    assert.deepEqual(violations, []);
    assert.equal(
      await this.body.evaluate(
        () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
      ),
      0,
      'scrolls sideways',
    );
  }

  /** What would need scrolling: the page, or any of these parts, which must each be whole and in view. */
  misfits(parts = '.board-frame, .panel, .review-card, .message-line, header') {
    return this.body.evaluate(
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

  stillness() {
    return this.body.evaluate(() =>
      Promise.allSettled(document.getAnimations().map(({ finished }) => finished)).then(() => {}),
    );
  }

  /** With `npm run screenshots`, replaces a picture in the docs, and perhaps one in the walkthrough. */
  async shot(name: string, walkthroughStep?: string) {
    await this.photograph(this.page, 'docs', 'screenshots', fileName(name));
    if (walkthroughStep)
      await this.photograph(this.ui.locator('.shell'), 'media', 'walkthrough', fileName(walkthroughStep));
  }

  /** With `npm run screenshots`, keeps a picture in out/screens, to be looked over but not published. */
  glance(name: string) {
    return this.photograph(this.page, 'out', 'screens', fileName(name));
  }

  private async photograph(subject: Page | Locator, ...path: string[]) {
    if (!process.env.SIMP_CITY_SCREENSHOTS) return;
    await this.stillness();
    await subject.screenshot({ path: join(ROOT, ...path) });
  }

  /** Keeps a picture of a case that has failed. */
  async recordFailure({ state, title }: Mocha.Test) {
    if (state === 'failed' && this.page?.isClosed() === false)
      await this.page.screenshot({ path: join(ROOT, 'out', 'failures', fileName(title)) });
  }
}
