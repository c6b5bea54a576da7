// A person at the built page in plain Chromium, with the real App behind it. Each case gets a new one.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { contributes } from '../../../package.json';
import manifestWords from '../../../package.nls.json';
import { COMMANDS } from '../../../src/extension/vscode/commands';
import { launchBrowser } from '../../../tools/vscode/browser';
import { eventually, PATIENCE_MS } from '../../support/eventually';
import { Player, TODAY } from '../../support/player';
import { Channel } from './channel';
import { ORIGIN, restyle, serve, type Look, type Theme } from './document';
import { Host, type HostOptions } from './host';

/** The pane of a 1280×800 window with its side bar closed. */
export const WHOLE_PANE = [1230, 708] as const;
const TEXT_FAULTS = readFileSync(join(__dirname, 'text-faults.js'), 'utf8');
/** Longer than a double press. */
const LOOK_MS = 600;

export interface Options extends HostOptions, Partial<Look> {
  /** The moment at which the page's clock starts. */
  time?: string;
  timezoneId?: string;
  locale?: string;
}

let browser: Promise<Browser> | undefined;

export class PagePlayer extends Player {
  host!: Host;
  channel!: Channel;
  isOpen = false;
  private look!: Look;

  constructor(private readonly options: Options) {
    super();
  }

  /** Opens the main menu in a new profile, after closing any page that this player had. */
  async arrive(changes: Options = {}) {
    const options = { ...this.options, ...changes };
    const { time = `${TODAY}T12:00Z`, timezoneId = 'UTC', theme = 'dark', hasMotion = false } = options;
    await this.leave();
    this.look = { theme, hasMotion };
    this.page = await (
      await (browser ??= launchBrowser())
    ).newPage({
      viewport: { width: WHOLE_PANE[0], height: WHOLE_PANE[1] },
      locale: options.locale ?? 'en-US',
      timezoneId,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    this.page.setDefaultTimeout(PATIENCE_MS);
    this.page.on('console', (message) => message.type() === 'error' && this.complaints.push(message.text()));
    this.page.on('pageerror', (error) => this.complaints.push(error.stack));
    this.channel = new Channel(this.page, (message) => this.host.app.receive(message));
    this.host = new Host(
      {
        post: (message) => this.channel.post(message),
        closePanel: () => ((this.isOpen = false), this.host.app.closed()),
        complain: (text) => this.complaints.push(text),
      },
      options,
    );
    await Promise.all([
      this.page.clock.install({ time }),
      this.channel.connect(),
      serve(this.page, this.look, options.seed ?? 1, options.language),
    ]);
    this.host.start();
    this.host.app.opened();
    await this.load();
    return this;
  }

  async leave() {
    this.host?.stop();
    await this.page?.close();
  }

  private async load() {
    this.isOpen = true;
    await this.page.goto(ORIGIN);
    await this.settled();
  }

  get ui() {
    return this.page;
  }

  /** What the App last drew. It is for setting a case up: checks read the page. */
  get screen() {
    return this.channel.snapshot.screen;
  }

  /** Waits until every key and click so far has been answered and drawn. A worker may still be thinking. */
  settled() {
    return this.channel.settled();
  }

  /** Waits, besides, for any move, hint or review that is being worked out. */
  waitsForComputer() {
    return eventually(async () => {
      await this.settled();
      assert.ok(!this.screen.thinking, 'The computer is still thinking.');
    });
  }

  /** Sets a case up through the App, agreeing to any question. A function makes its intent from the screen so far. */
  async given(...intents) {
    await this.settled();
    await this.channel.drawOnce(async () => {
      for (const each of intents) {
        const intent = typeof each === 'function' ? each(this.screen) : each;
        if (!intent) continue;
        await this.host.app.command(intent);
        while (this.channel.snapshot.question) await this.host.app.command({ type: 'answer', choice: 0 });
        const refusal = this.channel.snapshot.notices.find(({ tone }) => tone === 'refusal');
        assert.equal(refusal?.text, undefined, `${JSON.stringify(intent)} was refused.`);
        await eventually(() => assert.notEqual(this.screen.thinking, 'move'));
      }
    });
  }

  async open(title: string, expected: string | RegExp) {
    await this.settled();
    if (!this.isOpen) {
      this.host.app.opened();
      await this.load();
    }
    const { command } = contributes.commands.find((each) => manifestWords[each.title.slice(1, -1)] === title);
    await this.host.app.command(COMMANDS[command]);
    await this.settled();
    await this.sees(expected);
    await this.hasKeyboard();
  }

  /** Loses all that is in memory, and restores the tab, as Reload Window does. */
  async reload() {
    await this.settled();
    this.host.start();
    this.host.app.restored();
    await this.load();
  }

  /** Looks at another tab and comes back. VS Code destroys a hidden page, and keeps only its state. */
  async looksAway() {
    await this.settled();
    this.host.app.setVisible(false);
    await this.page.goto('about:blank');
    this.host.app.setVisible(true);
    await this.load();
  }

  /** Moves the page's clock on, with no real wait. */
  async pause(milliseconds: number) {
    await this.settled();
    await this.page.clock.runFor(milliseconds);
    await this.settled();
  }

  /** Goes to noon on another day, and to the menu. */
  async comesBackOn(date: string) {
    await this.page.clock.setSystemTime(`${date}T12:00Z`);
    await this.reload();
    await this.open('Main Menu', 'Start new game');
  }

  /** From now on the page's time passes only in `pause`, so a slow machine cannot stretch a double press. */
  async stopClock() {
    // The clock runs on while it is asked, and cannot be stopped at a time that has passed.
    await eventually(async () => this.page.clock.pauseAt((await this.channel.evaluate('Date.now()')) + 1000));
  }

  override takesALook() {
    return eventually(async () => {
      await this.pause(LOOK_MS);
      assert.notEqual(await this.channel.evaluate('document.body.ariaBusy'), 'true');
    });
  }

  override async nextFrames() {
    await this.pause(50);
  }

  override async text() {
    return (await this.channel.settled('document.body?.innerText ?? ""')).replace(/\s+/g, ' ');
  }

  async resizePane(width: number, height: number) {
    await this.page.setViewportSize({ width, height });
    // Only a real frame tells the page of its new size.
    await this.body.evaluate(
      (body) =>
        new Promise((resolve) => new ResizeObserver((_, self) => resolve(self.disconnect())).observe(body)),
    );
    await this.nextFrames();
  }

  /** The text that is cut off or overlaps. Only a player's name may be cut short. */
  textFaults(): Promise<string[]> {
    return this.page.evaluate(TEXT_FAULTS);
  }

  chooseTheme(theme: Theme) {
    return restyle(this.page, Object.assign(this.look, { theme }));
  }
}

/** Gives each case of the surrounding `describe` a fresh page and profile, which must raise no error. */
export function usePage(options: Options = {}) {
  const player = new PagePlayer(options);
  beforeEach(() => player.arrive());
  afterEach(async function () {
    await player.recordFailure(this.currentTest);
    await player.leave();
    assert.deepEqual(player.complaints.splice(0), []);
  });
  return player;
}
