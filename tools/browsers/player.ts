// A person at the workbench, who types at the display and reads through the browser's driver.
import assert from 'node:assert/strict';
import { waitFor, type Browser } from './browser';
import type { Display } from './display';

/** code-server serves webviews from its own origin, so the top page can reach into them. */
const GAME = `document.querySelector('iframe.webview.ready')
  ?.contentDocument.querySelector('#active-frame')?.contentDocument`;

const STILL_FRAMES = 10;

export class Player {
  constructor(
    private readonly browser: Browser,
    private readonly display: Display,
  ) {}

  /** Evaluates an expression, in which `game` is the game's document. */
  private read<T>(expression: string): Promise<T> {
    return this.browser.run(`const game = ${GAME}; return ${expression};`);
  }

  private async until(what: string, condition: string): Promise<void> {
    await waitFor(what, async () => assert.ok(await this.read(`Boolean(${condition})`), 'It never came.'));
  }

  async arrives(): Promise<void> {
    await this.until('the workbench', `document.querySelector('.monaco-workbench .statusbar-item')`);
    await waitFor('the browser’s window', () => this.display.focus('code-server|MiniBrowser'));
  }

  /** Runs a command from the palette. */
  async runs(title: string): Promise<void> {
    const box = `document.activeElement.closest('.quick-input-box')`;
    const chosen = `document.querySelector('.quick-input-list .focused .label-name')?.textContent`;
    await waitFor(`“${title}” in the palette`, async () => {
      if (await this.read(`Boolean(${box}) && ${chosen} === ${JSON.stringify(title)}`)) return;
      // Just after start-up the extension's commands are not listed yet, and the list does not refresh by itself.
      this.display.press('F1');
      assert.ok(await this.read(`Boolean(${box})`), 'The palette did not open.');
      this.display.press('ctrl+a');
      this.display.type(`>${title}`);
      await this.until('the typed title', `document.activeElement.value === ${JSON.stringify(`>${title}`)}`);
      assert.equal(await this.read(chosen), title);
    });
    this.display.press('Return');
  }

  /** Waits for some text in the game, and for the game to take keys. */
  sees(expected: RegExp): Promise<RegExpExecArray> {
    return waitFor(`${expected} in the game`, async () => {
      const text = (await this.read<string>(`game?.body?.innerText ?? ''`)).replace(/\s+/g, ' ');
      const match = expected.exec(text);
      assert.ok(match, `It shows: ${text || 'nothing'}`);
      assert.ok(await this.read(`game.body.getAttribute('aria-busy') !== 'true'`), 'It is busy.');
      return match;
    });
  }

  /** Waits until the keyboard is in the game, on an element that matches this. */
  hasKeyboard(selector = ':not(body)'): Promise<void> {
    const isOnIt = `game.activeElement.matches(${JSON.stringify(selector)})`;
    return this.until('the game to have the keyboard', `game?.hasFocus() && ${isOnIt}`);
  }

  /** What a screen reader would say of each square. */
  city(): Promise<string[]> {
    const cells = `game.querySelectorAll('[role=grid][aria-label*=City] [role=gridcell]')`;
    return this.read(`Array.from(${cells}, (cell) => cell.getAttribute('aria-label'))`);
  }

  /** Waits for some frames with no animation, as WebKit's screen can be a whole move behind its document. */
  async stillness(): Promise<void> {
    await this.browser.run(`const game = ${GAME};
      const count = (frames) => {
        game.body.dataset.stillFrames = frames;
        const isMoving = game.getAnimations().some(({ playState }) => playState === 'running');
        if (frames < ${STILL_FRAMES}) game.defaultView.requestAnimationFrame(() => count(isMoving ? 0 : frames + 1));
      };
      count(0);`);
    await this.until('the game to be still', `game.body.dataset.stillFrames === '${STILL_FRAMES}'`);
  }

  async reloads(): Promise<void> {
    // A mark on the old page, so that nothing is read from it by mistake.
    await this.read(`document.body.dataset.stale = 'yes'`);
    await this.runs('Developer: Reload Window');
    await this.until('the page to reload', `!document.body.dataset.stale`);
    await this.arrives();
  }
}
