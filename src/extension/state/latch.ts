// A flag that can be waited for.

export class Latch {
  private isOpen = false;
  private waiting: (() => void)[] = [];

  /** Resolves as soon as the latch is open. */
  wait(): Promise<void> {
    return this.isOpen ? Promise.resolve() : new Promise((resolve) => this.waiting.push(resolve));
  }

  open(): void {
    this.isOpen = true;
    for (const resolve of this.waiting.splice(0)) resolve();
  }

  close(): void {
    this.isOpen = false;
  }
}
