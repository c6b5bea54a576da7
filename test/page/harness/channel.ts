// Carries messages between a browser page and the App, in order, and turns chords into commands as VS Code does.
import type { Page } from 'playwright-core';
import { contributes } from '../../../package.json';
import { COMMANDS } from '../../../src/extension/vscode/commands';

const IS_MAC = process.platform === 'darwin';

export class Channel {
  /** The last that the App drew. */
  snapshot;
  /** Every intent that the page has sent. */
  readonly intents = [];
  /** A case may delete one, as a player can. */
  readonly keybindings = new Map(
    contributes.keybindings
      .filter(({ mac }) => mac || !IS_MAC)
      .map(({ key, mac, command }) => [IS_MAC ? mac : key, COMMANDS[command]]),
  );
  /** What a slow host has yet to hear. */
  private held: (() => void)[] | undefined;
  private isMuted = false;
  private traffic = 0;
  private delivered: Promise<unknown> = Promise.resolve();
  private readonly unfinished = new Set<Promise<void>>();

  constructor(
    private readonly page: Page,
    private readonly receive: (message: unknown) => Promise<void>,
  ) {}

  connect() {
    return this.page.exposeFunction('toEditor', (text: string) => {
      const { message, chord } = JSON.parse(text);
      if (message?.type === 'intent') this.intents.push(message.intent);
      const hear = () => (chord ? this.runKeybinding(chord) : this.handle(message));
      this.traffic++;
      if (this.held) this.held.push(hear);
      else hear();
    });
  }

  post(message) {
    this.snapshot = message.snapshot ?? this.snapshot;
    if (this.isMuted && message.type === 'snapshot') return;
    const text = JSON.stringify(message);
    this.traffic++;
    // As in VS Code, a message to a page that has gone is lost.
    this.delivered = this.delivered.then(() =>
      this.page
        .evaluate((text) => void dispatchEvent(new MessageEvent('message', { data: JSON.parse(text) })), text)
        .catch(() => {}),
    );
  }

  /** Has the page draw only the end of a run of changes. */
  async drawOnce(changes: () => Promise<void>) {
    this.isMuted = true;
    await changes().finally(() => (this.isMuted = false));
    this.post({ type: 'snapshot', snapshot: this.snapshot });
    await this.settled();
  }

  /** Makes the host slow: it hears nothing more until `pass` or `release`. */
  hold() {
    this.held ??= [];
  }

  /** Lets a slow host hear so many messages, and answer each. */
  async pass(count: number) {
    await this.settled();
    for (let passed = 0; passed < count && this.held.length > 0; passed++) {
      this.held.shift()();
      await this.settled();
    }
  }

  async release() {
    for (const hear of this.held.splice(0)) hear();
    this.held = undefined;
    await this.settled();
  }

  /** Waits until the page has drawn the answer to all that the host has heard, and has nothing more to send. */
  async settled() {
    for (let before = -1; before !== this.traffic;) {
      before = this.traffic;
      await Promise.all(this.unfinished);
      await this.delivered;
      // Its reply comes behind anything that the page has sent.
      await this.page.evaluate('0');
    }
  }

  private handle(message) {
    const work = this.receive(message).finally(() => this.unfinished.delete(work));
    this.unfinished.add(work);
  }

  private runKeybinding(chord: string) {
    const intent = this.keybindings.get(chord);
    if (intent) this.post({ type: 'command', intent });
  }
}
