// Carries messages between a browser page and the App, in order, and turns chords into commands as VS Code does.
import type { CDPSession, Page } from 'playwright-core';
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
  /** The browser's own protocol, which keeps messages in order and costs less than Playwright's calls. */
  private session!: CDPSession;
  private readonly unfinished = new Set<Promise<void>>();

  constructor(
    private readonly page: Page,
    private readonly receive: (message: unknown) => Promise<void>,
  ) {}

  async connect() {
    this.session = await this.page.context().newCDPSession(this.page);
    await this.session.send('Runtime.enable');
    await this.session.send('Runtime.addBinding', { name: 'toEditor' });
    this.session.on('Runtime.bindingCalled', ({ payload }) => {
      const { message, chord } = JSON.parse(payload);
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
    const data = `JSON.parse(${JSON.stringify(JSON.stringify(message))})`;
    this.traffic++;
    // As in VS Code, a message to a page that has gone is lost.
    this.evaluate(`dispatchEvent(new MessageEvent('message', { data: ${data} }))`).catch(() => {});
  }

  /** The value of an expression, once the page has had all that was posted to it. */
  async evaluate(expression: string) {
    const { result, exceptionDetails } = await this.session.send('Runtime.evaluate', { expression });
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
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

  /**
   * Waits until the page has drawn the answer to all that the host has heard, and has nothing more to send.
   * Returns the value that an expression has then.
   */
  async settled(expression = '0') {
    for (;;) {
      const before = this.traffic;
      await Promise.all(this.unfinished);
      // Its reply comes behind anything that the page has sent.
      const value = await this.evaluate(expression);
      if (before === this.traffic) return value;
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
